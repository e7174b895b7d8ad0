// A project that strains the book: long names, a tall and wide grid, a long cell, and markup everywhere.

const numbered = (count, text) => Array.from({ length: count }, (_, index) => text(index + 1));
const SCENES = [...numbered(99, (n) => `scene${n}`), "a/b?c#d 100% é"];
const MOODS = ["whenTheCustomerHasBeenWaitingForAVeryLongTimeIndeed", ...numbered(10, (n) => `mood${n}`)];

const TALL = `---
kind: pool
variants: 1
guide: none
missing: silent
axes:
  theSceneInWhichThePlayerFindsThemselvesAtTheMoment: [${SCENES.map((name) => `"${name}"`).join(", ")}]
  mood: [${MOODS.join(", ")}]
---

# A tall pool

Read the **whole** [brief](https://example.com/brief), and not [this](javascript:alert(1)).
<img src=x onerror="throw 1"> ![chart](https://example.com/chart.png)

| Speaker | Pace |
|---|---|
| Owl | *slow* |

## scene1

> Keep the opening \`short\`.

### mood1

> Only here.

- First of all.

## scene90

### mood10

${numbered(70, (n) => `- Line ${n} of many${n === 65 ? ", with a needle in it" : ""}.`).join("\n")}

## a/b?c#d 100% é

### mood1

- An odd address.
`;

const WORLD = `---
kind: pool
variants: 1
guide: none
axes: { locale: [en, fr, ar, ja] }
params: { name: { optional: true }, n: { type: number, optional: true }, who: { values: [she, they], optional: true } }
---

## en

- Meet me at the café.
- Meet me at the cafe.
- Hello, {name}, and welcome.
- {who, select, she {She has} other {They have}} {n, plural, =0 {no seed} one {# seed} other {# seeds}}.
- مرحبا means hello.

## fr

- De tout cœur\u00a0!

## ar

- {name}، أَهْلًا بك!
- iPhone جاهز الآن.
- عدنا.

## ja

- ｶｰﾄに入れました。
- カードを見せて。
`;

const GUIDE = `---
kind: tone-guide
title: The <b>house</b> voice
lang: en
status: draft
---

An opening *remark*.

## Identity

A calm neighbour.

## Core belief

Less is kind.

## Audience

Busy people.

## Voice traits

- Plain
- Warm

## Topics

Gardens; weather.

## Vocabulary

| Avoid | Use | Why |
|---|---|---|
| utilise | use | Nobody says it aloud. |

## Banned phrases

- "please note" (it only delays)
- "fail"

## We Are / We Are Not

- A guide, not a judge.

## Tone flex

| Channel | Formality | Energy | Technical depth | Format |
|---|---|---|---|---|
| push | low | high | none | one short sentence |
| email | medium | calm | some | paragraphs |

## Examples

- "Your seeds are in."

## Guardrails

Kindness outranks all else.

\`\`\`yaml
allow: [fail safe]
rules:
  - { id: short, why: A lock screen is small., maxLength: 40, when: { channel: push } }
  - { id: calm, why: We do not shout., noShouting: true, severity: warning }
  - { id: one-wow, why: Once is enough., ban: [wow], atMost: 1 }
\`\`\`

## Known drift

We grow stiff in apologies.

## Escalation

When a customer stays upset after one apology, we step aside. Fetch a person.
`;

const persona = (title) => `---
kind: persona
title: ${title}
voice: { tone: [unhurried, extraordinarily-well-mannered] }
---

${title} keeps the **night** desk.

## Likes

${numbered(30, (n) => `- Thing ${n}`).join("\n")}
`;

export const AWKWARD = {
  "content/tall.md": TALL,
  "content/world.md": WORLD,
  "content/house.md": GUIDE,
  ...Object.fromEntries(
    ["Ada", "Bo", "Cy", "Di"].map((name) => [`content/${name.toLowerCase()}.md`, persona(name)]),
  ),
};
