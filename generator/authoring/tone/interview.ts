import type { RulePhrase } from "../../content/rules/model.ts";
import { readEntry, splitOutside } from "../../content/tone/entries.ts";
import type { Channel } from "../../content/tone/model.ts";
import { pairsIn, phrasesOf } from "../../content/tone/pairs.ts";
import { classifyOffer } from "../../content/tone/replacement.ts";
import { Refusal } from "../../diagnostics/failure.ts";
import { quote } from "../../diagnostics/wording.ts";
import { breachesOf, createRuleFinder } from "../../runtime/text-rules.ts";
import { type Located, locate } from "../../syntax/text/located.ts";
import { type Asker, orLeave } from "../asker.ts";
import type { GuideOutline, WordPair } from "./guide-file.ts";

export const INTERVIEW = { title: "Tone guide", method: "interview", source: "interview" } as const;

function typed(text: string): Located {
  return locate({ path: "answer", text }, 0, text.length);
}

export function phrasesIn(answer: string): string[] {
  return readEntry(typed(answer)).phrases.map(({ text }) => text);
}

/** Split at semicolons, else at commas. */
export function seriesIn(answer: string): string[] {
  return splitOutside(typed(answer), answer.includes(";") ? /;/g : /[,，、]/g).map(({ text }) => text);
}

/** The guide will have each wording in quotes, which makes a lone one a fix. So one that is in doubt becomes advice. */
function toWordPair({ text, use = [], advice, reason, fixes }: RulePhrase): WordPair {
  return use.length === 1 && !fixes
    ? { avoid: [text], use: [], advice: use[0], why: reason }
    : { avoid: [text], use, advice, why: reason };
}

/** `avoid -> use; avoid -> use`. */
export function wordPairsIn(answer: string): WordPair[] {
  return pairsIn(typed(answer)).flatMap(phrasesOf).map(toWordPair);
}

/** A phrase and what a file of answers gives for it, which is read as the side after an arrow is. */
export function wordPairOf(avoid: string, use: readonly string[]): WordPair {
  const [only, ...more] = use;
  const isDoubtful =
    only !== undefined &&
    more.length === 0 &&
    classifyOffer(readEntry(typed(only)), readEntry(typed(avoid)), false) !== "fix";
  return isDoubtful ? { avoid: [avoid], use: [], advice: only } : { avoid: [avoid], use };
}

async function askChannels(asker: Asker): Promise<Channel[]> {
  const names = seriesIn(
    await orLeave(
      asker.text("8/9 Channels. Where do you write? Put commas between them.", {
        hint: "email, slides, release notes",
      }),
    ),
  );
  const channels: Channel[] = [];
  for (const name of new Map(names.map((each) => [each.toLowerCase(), each])).values()) {
    const level = (axis: string): Promise<string> =>
      orLeave(
        asker.one(
          `${name}: ${axis}?`,
          ["low", "medium", "high"].map((label) => ({ label })),
          "medium",
        ),
      );
    const [formality, energy, depth] = [
      await level("formality"),
      await level("energy"),
      await level("technical depth"),
    ];
    channels.push({
      name,
      formality,
      energy,
      depth,
      format: await orLeave(asker.text(`${name}: any rule of format?`, { hint: "three sentences at most" })),
    });
  }
  return channels;
}

/** An example that breaks an earlier answer is turned back at once, and not after the last question. */
async function askExamples(
  asker: Asker,
  phrases: readonly { text: string; use?: readonly string[] }[],
  lang: string | undefined,
): Promise<string[]> {
  const rule = { id: "", why: "", type: "ban", phrases, except: [], atMost: 0 } as const;
  const find = createRuleFinder([rule], lang);
  const fault = (answer: string): string | undefined => {
    const [breach] = breachesOf(rule, answer, find(answer));
    return breach && `You said to avoid ${quote(answer.slice(breach.start, breach.end))}.`;
  };
  const examples: string[] = [];
  for (;;) {
    const question =
      examples.length === 0
        ? "9/9 Examples. Give a line that gets the voice exactly right."
        : "Another? Three or four are enough. Leave it empty to finish.";
    const example = await orLeave(asker.text(question, { fault }));
    if (example === "") return examples;
    examples.push(example);
  }
}

/** The nine questions, one at a time. An empty answer leaves a marked gap. */
export async function interview(asker: Asker, lang: string | undefined): Promise<GuideOutline> {
  const ask = (
    question: string,
    hint: string,
    fault?: (answer: string) => string | undefined,
  ): Promise<string> => orLeave(asker.text(question, { hint, fault }));
  const identity = await ask(
    "1/9 Identity. Who is speaking, and as what: a peer, an authority, a builder?",
    "A fellow gardener, a few seasons ahead",
  );
  const belief = await ask(
    "2/9 Core belief. Which one principle would you put on a billboard?",
    "Small days count",
  );
  const audience = await ask(
    "3/9 Audience. Who reads this, what do they want, and how do you address them?",
    "Busy beginners, by first name",
  );
  const traits = seriesIn(await ask("4/9 Voice traits. Name three to five.", "direct, warm, concrete"));
  const topics = seriesIn(
    await ask("5/9 Topics. Name three to five subjects that you return to.", "habits, rest, friends"),
  );
  const needsArrow = (answer: string): string | undefined =>
    answer !== "" && wordPairsIn(answer).length === 0 ? "Write each pair as: avoid -> use" : undefined;
  const vocabulary = wordPairsIn(
    await ask(
      "6/9 Vocabulary. Which words do you avoid, and what do you say instead?",
      "utilize -> use; solution -> tool",
      needsArrow,
    ),
  );
  const banned = phrasesIn(
    await ask(
      "7/9 Banned phrases. Which exact phrases must never appear? Put commas between them.",
      "synergy, circle back",
    ),
  );
  const channels = await askChannels(asker);
  const avoided = [
    ...banned.map((text) => ({ text })),
    ...vocabulary.flatMap(({ avoid, use }) => avoid.map((text) => ({ text, use }))),
  ];
  const examples = await askExamples(asker, avoided, lang);
  if (
    [identity, belief, audience, traits, topics, vocabulary, banned, channels, examples].every(
      ({ length }) => length === 0,
    )
  )
    throw new Refusal("no question was answered, so nothing was written");
  return {
    ...INTERVIEW,
    lang,
    identity,
    belief,
    audience,
    traits,
    topics,
    vocabulary,
    banned: banned.map((phrase) => ({ phrase })),
    channels,
    examples,
  };
}
