import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planPatch } from "../../generator/authoring/persona/plan.ts";
import { askVoice } from "../../generator/authoring/persona/voice-questions.ts";
import { voiceFields } from "../../generator/content/persona/voice-fields.ts";
import { Workspace } from "../../generator/host/workspace.ts";
import { loadRoster } from "../../generator/operations/personas.ts";
import { LEAVE, scripted } from "../support/asker.ts";
import { project, showcase } from "../support/project.ts";

const OVERLAY = "content/personas/overlay";
const apply = (site, patch, ...args) =>
  site.runWith(
    { input: typeof patch === "string" ? patch : JSON.stringify(patch) },
    "persona",
    "apply",
    "-",
    ...args,
  );
const context = async (site, ...id) => JSON.parse((await site.run("persona", "context", ...id)).out);
const clone = (to, more = {}) => ({
  actions: ["persona_clone"],
  persona_clone: { from: "neutral", to, ...more },
});
const write = (shelves, persona = "night-owl") => ({
  actions: ["persona_write"],
  persona,
  persona_shelves: shelves,
});

const FULL = {
  pack: "author_persona",
  actions: ["persona_switch", "persona_write", "persona_clone"],
  persona_clone: { from: "dreamer", to: "calm", title: "Тихий: вечер", overwrite: false },
  persona_shelves: { "voice.json": { tone: ["calm", "dry"] }, humor: { frequency: "rare" } },
  persona: "calm",
  notes: "toned down",
};

describe("apply", () => {
  test("clones, writes and switches, from a reply with a fenced block; the clone is a snapshot", async () => {
    const site = showcase();
    const source = (await context(site, "dreamer")).persona_shelves;
    expect(
      (await apply(site, `Here you go {smile}.\n\n\`\`\`json\n${JSON.stringify(FULL)}\n\`\`\`\n`)).status,
    ).toBe(0);
    site
      .edit("content/personas/dreamer.md", "Fog", "Mist")
      .edit("content/personas/neutral.md", "max: 1", "max: 2");
    const after = await context(site);
    expect(after.persona_shelves).toEqual({
      ...source,
      voice: { ...source.voice, tone: ["calm", "dry"] },
      humor: { style: "witty", frequency: "rare" },
    });
    expect(after).toMatchObject({
      persona: "calm",
      persona_source: "overlay",
      persona_controls: source.controls,
    });
    expect(after.personas).toContainEqual({ id: "calm", title: "Тихий: вечер", source: "overlay" });
  });

  test("--dry-run shows the diff, and writes nothing", async () => {
    const site = showcase();
    const before = site.tree();
    expect((await apply(site, FULL, "--dry-run")).out).toMatch(/\+id: calm.*-night-owl\n\+calm/s);
    expect(site.tree()).toEqual(before);
  });

  test("a write touches only what it names", async () => {
    const file = (voice, humor, likes) =>
      `\ufeff---\nkind: persona   # mine\nextends: dreamer\nvoice:\n  # why\n  tone_primary:   warm  # keep\n${voice}humor: {${humor}}\n---\n\nAbout.\n\n## Likes\n\nProse.\n\n<!-- c -->\n\n${likes}\n`.replaceAll(
        "\n",
        "\r\n",
      );
    const site = showcase().write({
      [`${OVERLAY}/night-owl.md`]: file("  tone:\n    - a\n", "style: dry,frequency: rare", "* old"),
    });
    await apply(site, {
      persona_shelves: {
        voice: { tone: "b", tone_secondary: null },
        humor: { style: "silly" },
        likes: { items: ["new"] },
      },
    });
    expect(site.read(`${OVERLAY}/night-owl.md`)).toBe(
      file("  tone: [b]\n  tone_secondary: null\n", "style: silly,frequency: rare", "- new"),
    );
  });

  test("any write gives exactly the merge of its patch", () => {
    const odd = fc.oneof(
      fc.string({ unit: "binary", maxLength: 6 }),
      fc.constantFrom(
        "null",
        "1",
        "a #b",
        "- x",
        "## Rules",
        "a\n\nb",
        "“q”",
        "<!-- c -->",
        "plain words",
        "1. x",
      ),
    );
    const json = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        odd,
        fc.integer(),
        fc.boolean(),
        fc.constant(null),
        fc.array(odd, { maxLength: 2 }),
        fc.dictionary(fc.constantFrom("a", "b c", "constructor"), tie("value"), { noNullPrototype: true }),
      ),
    })).value;
    const shelf = fc.option(
      fc.record(
        { notes: fc.option(odd), items: fc.option(fc.array(odd, { maxLength: 3 })), a: json, deep: json },
        { requiredKeys: [], noNullPrototype: true },
      ),
    );
    const patch = fc.dictionary(fc.constantFrom("craft", "likes", "rules", "dislikes"), shelf, {
      noNullPrototype: true,
    });
    const site = showcase().edit(
      `${OVERLAY}/night-owl.md`,
      "humor:",
      "dislikes: [noise]\nrules:\n  a:\n    a: 1 # c\n  deep: { a: 1, b c: 2 }\nhumor:",
    );
    const original = site.read(`${OVERLAY}/night-owl.md`);
    fc.assert(
      fc.property(fc.array(patch, { maxLength: 3 }), (patches) => {
        site.write({ [`${OVERLAY}/night-owl.md`]: original });
        for (const shelves of patches) {
          // Planning reads its own result back, and throws if that is not the merge.
          const { changes } = planPatch(loadRoster(new Workspace(site.root)), { shelves });
          for (const { after } of changes) site.write({ [after.path]: after.text });
        }
        expect(site.read(`${OVERLAY}/night-owl.md`)).toContain("# Quieter than the dreamer");
      }),
      { numRuns: 120 },
    );
  });

  test.each([
    [{ ...FULL, actions: [...FULL.actions, "persona_delete"] }, "cannot delete"],
    [{ ...FULL, persona_delete: "night-owl" }, "cannot delete"],
    [write({ likes: {} }, "neutral"), "persona new NEW-ID --from neutral"],
    [write({ likes: {} }, "lighthouse-keeper"), "is a pack persona"],
    [clone("../../x"), "cannot be an id"],
    [clone("a".repeat(65)), "cannot be an id"],
    [clone("DREAMER", { overwrite: true }), "never overwritten"],
    [clone("lighthouse-keeper", { overwrite: true }), "never overwritten"],
    [clone("Night-Owl"), "exists already"],
    [{ ...FULL, persona: "nobody" }, "no persona called"],
    [{ ...FULL, persona_shelves: { appearance: { age: 16 } } }, "adults-only"],
    [{ ...FULL, persona_shelves: { "../voice.json": {} } }, "is not a shelf"],
    [write({ craft: { loras: [{ name: "made-up" }] } }), "unknown-lora"],
    [{ actions: ["persona_rename"] }, "is not an action"],
    ["```json\n{}\n```\n```json\n{}\n```", "second JSON block"],
    ['{ "actions": ', "not valid JSON"],
  ])("refuses %j", async (patch, said) => {
    const site = showcase();
    const before = site.tree();
    expect(await apply(site, patch)).toMatchObject({ status: 1, err: expect.stringContaining(said) });
    expect(site.tree()).toEqual(before);
  });

  test("overwrite replaces an overlay, odd ids still build, and a link out of the folder is not followed", async () => {
    const site = showcase().write({ "mine.md": "---\nkind: persona\n---\n" });
    for (const patch of [
      clone("night-owl", { overwrite: true }),
      clone("README"),
      clone("index"),
      clone("007"),
    ])
      expect((await apply(site, patch)).status).toBe(0);
    expect((await context(site)).personas.map(({ id }) => id)).toEqual(
      expect.arrayContaining(["README", "index", "007"]),
    );
    expect((await context(site)).persona_shelves.voice.tone).toEqual(["clear"]);
    symlinkSync(site.path("mine.md"), site.path(`${OVERLAY}/linked.md`));
    expect((await apply(site, write({ likes: ["x"] }, "linked"))).err).toContain(
      "leads out of the overlay folder",
    );
  });
});

describe("the voice batch", () => {
  const fields = voiceFields({});
  const batch = async (...answers) => {
    const asker = scripted(...answers);
    const { voice, humor } = await askVoice(asker, fields, {});
    expect(asker.unused).toEqual([]);
    return {
      values: [voice.tone_primary, voice.tone_secondary, humor.style, humor.frequency],
      log: asker.log.join("\n"),
    };
  };

  test("keeps the first two tones and says so, then drops the primary in silence", async () => {
    expect(await batch("Warm", ["Gentle", "Warm", "Direct"], "Dry", "Rare")).toMatchObject({
      values: ["warm", ["gentle"], "dry", "rare"],
      log: expect.stringMatching(/Kept the first 2 .* which leaves gentle\./),
    });
    expect((await batch("Warm", ["Warm"], "Dry", "Rare")).log).not.toContain("Kept");
  });

  test("changes nothing if each question is answered with Enter", async () => {
    const now = {
      voice: { tone_primary: "formal", tone_secondary: ["gentle", "direct"] },
      humor: { style: "dry", frequency: "occasional" },
    };
    const enter = async (_question, _choices, initial = []) => initial;
    expect(await askVoice({ ...scripted(), one: enter, several: enter }, fields, now)).toEqual(now);
  });

  test("no humor, but often: yes sets rare, and change asks all four again", async () => {
    expect((await batch("Warm", [], "None", "Frequent", "yes")).values).toEqual(["warm", [], "none", "rare"]);
    expect(
      (await batch("Warm", [], "None", "Frequent", "change", "Formal", [], "Silly", "Frequent")).values,
    ).toEqual(["formal", [], "silly", "frequent"]);
  });

  test("leaving offers the defaults, a new start, or an abort", async () => {
    expect(await batch("Playful", LEAVE, "Confirm the defaults")).toMatchObject({
      values: ["playful", [], "none", "rare"],
      log: expect.stringContaining("Humor frequency: rare"),
    });
    expect(
      (await batch("Playful", LEAVE, "Start the batch again", "Warm", [], "Dry", "Rare")).values[0],
    ).toBe("warm");
    for (const way of ["Abort", LEAVE])
      await expect(batch(LEAVE, way)).rejects.toThrow("nothing was written");
  });

  test("every set of answers that it accepts gives a persona that builds", async () => {
    const roster = loadRoster(new Workspace(showcase().root));
    await fc.assert(
      fc.asyncProperty(
        fc.infiniteStream(fc.nat()),
        fc.constantFrom(...roster.personas.map(({ name }) => name)),
        async (stream, from) => {
          const next = (size) => stream.next().value % size;
          const pick = (choices) => choices[next(choices.length)].label;
          const asker = {
            one: async (_, choices) => (next(8) === 0 ? undefined : pick(choices)),
            several: async (_, choices) => Array.from({ length: next(6) }, () => pick(choices)),
            tell() {},
          };
          const shelves = await askVoice(asker, fields, {}).catch(() => fc.pre(false));
          expect(
            planPatch(roster, { clone: { from, to: "made", overwrite: false }, shelves }).changes,
          ).toHaveLength(1);
        },
      ),
    );
  });

  test("other front ends get the questions, and send answers", async () => {
    const site = showcase().write({
      "a.json":
        '{ "Primary tone": "Formal", "Secondary tones": ["Direct"], "Humor": "None", "Humor frequency": "Frequent" }',
      "b.json": '{ "Humor": "Sly" }',
    });
    const { questions } = JSON.parse((await site.run("persona", "questions")).out);
    expect(
      questions.map(({ header, multiSelect, options }) => [
        header,
        multiSelect,
        options.map(({ label }) => label).join(),
      ]),
    ).toEqual([
      ["Primary tone", false, "Warm,Neutral,Formal,Playful"],
      ["Secondary tones", true, "Warm,Neutral,Formal,Playful,Direct,Gentle"],
      ["Humor", false, "None,Dry,Witty,Silly"],
      ["Humor frequency", false, "Rare,Occasional,Frequent"],
    ]);
    const voice = (...args) => site.run("persona", "voice", "night-owl", ...args);
    expect(
      [await voice(), await voice("--answers", "a.json"), await voice("--answers", "b.json", "--yes")].map(
        ({ status }) => status,
      ),
    ).toEqual([2, 1, 1]);
    await voice("--answers", "a.json", "--yes");
    expect((await context(site)).persona_shelves).toMatchObject({
      voice: { tone_primary: "formal", tone_secondary: ["direct"] },
      humor: { style: "none", frequency: "rare" },
    });
  });
});

const ALL_SIX = [
  "neutral",
  "fern",
  "Fern",
  "neutral",
  "Answer",
  "Warm",
  [],
  "Dry",
  "Rare",
  "Answer",
  "Short prompts.",
  ["paper-lantern"],
  "Answer",
  "12",
  "40",
  "Tall.",
  "coat; hat",
  "",
  "Answer",
  "tea",
  "",
  "be kind",
  "Answer",
  "Keep them",
  "5",
  "0,5",
];

describe("the interview", () => {
  test("goes through the six groups in order, and turns back what would not build", async () => {
    const site = showcase();
    const asker = scripted(...ALL_SIX);
    await site.runWith({ asker }, "persona", "new");
    expect(asker.log.flatMap((line) => /^\d(?=\/6)/.exec(line) ?? []).join("")).toBe("1123456");
    expect((await context(site, "fern")).persona_shelves).toMatchObject({
      craft: { notes: "Short prompts.", loras: [{ name: "paper-lantern", trigger: "lantern glow" }] },
      appearance: { age: 40, notes: "Tall." },
      outfits: { items: ["coat", "hat"] },
      rules: { items: ["be kind"] },
      controls: { preference_bias: { min: -1, max: 1, value: 0.5 } },
    });
  });

  test("leaving at any question writes nothing", async () => {
    const site = showcase();
    const before = site.tree();
    for (let at = 0; at < ALL_SIX.length; at++) {
      expect(
        (await site.runWith({ asker: scripted(...ALL_SIX.slice(0, at), LEAVE, LEAVE) }, "persona", "new"))
          .err,
      ).toContain("nothing was written");
    }
    expect(site.tree()).toEqual(before);
  });
});

test("no command changes a byte outside the overlay folder, wherever that is", async () => {
  const site = project({
    "voicec.yaml": "personas: { overlay: ./data/mine }",
    "content/neutral.md": "---\nkind: persona\n---\n",
    "a.json": '{ "Humor": "Dry" }',
  });
  const outside = () => Object.entries(site.tree()).filter(([path]) => !path.startsWith("data/mine/"));
  const before = outside();
  const runs = [
    await site.run("persona", "new", "a", "--as-is"),
    await site.run("persona", "voice", "a", "--answers", "a.json", "--yes"),
    await site.runWith(
      { asker: scripted("Answer", "New title", ...Array(5).fill("Skip")) },
      "persona",
      "edit",
      "a",
    ),
    await apply(site, clone("b")),
    await site.run("persona", "switch", "neutral"),
    await site.run("persona", "list"),
    await site.run("persona", "show", "a"),
  ];
  expect(runs.map(({ status }) => status)).toEqual(Array(7).fill(0));
  expect(runs[5].out).toBe(
    "a        overlay  New title\nb        overlay  b\nneutral  bundled  neutral    (active)\n",
  );
  expect(runs[6].out).toMatch(/voice.tone +default +\[\]\nhumor.style +a, line \d+ +"dry"/);
  expect([outside(), Object.keys(site.tree("data"))]).toEqual([
    before,
    [".active", "a.md", "b.md"].map((name) => `data/mine/${name}`),
  ]);
});
