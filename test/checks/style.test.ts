import { describe, expect, test } from "vitest";
import { onePool, poolFile, project, ruleOf } from "../support/project.ts";

const guideWith = (rule, more = "") =>
  `---\nlang: en\n---\n${more}\n## Guardrails\n\`\`\`yaml\n${rule}\n\`\`\`\n`;

test.each([
  ["ban: Sie\nmatchCase: true", "Wo sind Sie, wo ist sie, SIE?", ["Sie"]],
  ["ban: straße*\nmatchCase: true", "Straßen, straßen", ["straße"]],
  ["require: Acme\nper: line\nmatchCase: true", "From acme", ["From acme"]],
  ["maxWords: 3", "A well-known fact - indeed so", ["indeed so"]],
  ["maxWords: 3", "今日はとても良い天気です", [expect.stringMatching(/です$/)]],
  ["maxWords: 3\nper: sentence", "One two three. Four, e.g. five six! Seven.", ["six!"]],
  ["noShouting: true\nexcept: [JSON]", "STOP, the API and JSON DON'T mix, ÉTÉS", ["STOP", "DON'T", "ÉTÉS"]],
  ["noTitleCase: true", "Add to Cart", ["Add to Cart"]],
  ["noTitleCase: true", "Saved. Thanks! OK", []],
  ["noTitleCase: true", "You can ask Tom", []],
  ["noTitleCase: true\nexcept: [Google Drive]", "Open Google Drive", []],
  ['neverEndsWith: [".", please]', "Saved. Go on, **Please**", ["Please"]],
  ['neverEndsWith: [".", ease]', "Saved. Please", []],
  ['neverEndsWith: "."', "Version 2.", ["."]],
])("%j finds the same in %j, as a line, a string, a heading and at run time", async (rule, text, found) => {
  const site = onePool("", `- ${text}`, {
    "ref/tone-guide.md": guideWith(ruleOf(rule)),
    "a.json": JSON.stringify([text]),
    "a.md": `# ${text}`,
  });
  const expected = found.map((each) => (typeof each === "string" ? `r: ${each}` : each));
  expect([await site.found(), await site.found("lint", "a.json"), await site.found("lint", "a.md")]).toEqual(
    Array(3).fill(expected),
  );
  site.remove("content");
  const { checkText, tonePrompt } = await site.load("tone/tone-guide.ts");
  const atRunTime = (...args) => checkText(...args).map((each) => `r: ${each.text}`);
  expect([atRunTime(text), atRunTime(`# ${text}`, { format: "markdown" })]).toEqual([expected, expected]);
  expect(tonePrompt()).toMatch(/Rules:\n- (?:Never|Say|Use|Write|Do not).*Because\./);
});

test("in a document, titles and endings are its headings', and words are counted by paragraph", async () => {
  const rules =
    'rules:\n- { id: t, why: w, noTitleCase: true }\n- { id: e, why: w, neverEndsWith: "." }\n- { id: n, why: w, maxWords: 3 }';
  const text = "Big News.\n===\n\nVery Big News.\n\none two\nthree four\n";
  const site = project({ "ref/tone-guide.md": guideWith(rules), "a.md": text });
  const found = ["t: Big News.", "e: .", "n: four"];
  expect(await site.found("lint", "a.md")).toEqual(found);
  expect(
    (await site.load("tone/tone-guide.ts"))
      .checkText(text, { format: "markdown" })
      .map((each) => `${each.rule}: ${each.text}`),
  ).toEqual(found);
});

test("a placeholder's name neither shouts nor makes a title", async () => {
  const rules = "rules:\n- { id: t, why: w, noTitleCase: true }\n- { id: s, why: w, noShouting: true }";
  expect(
    await onePool(`params: { NAME: {}, Pet: {} }\n${rules}`, "- Hello {NAME} and {Pet}").found(),
  ).toEqual([]);
});

test("a rule that only warns lets the build pass, and says so at run time", async () => {
  const site = onePool("", "- So lazy", {
    "ref/tone-guide.md": guideWith(ruleOf("ban: lazy\nseverity: warning")),
  });
  expect(await site.diagnostics()).toMatchObject([{ rule: "r", severity: "warning" }]);
  expect((await site.load("tone/tone-guide.ts")).checkText("lazy")).toMatchObject([{ severity: "warning" }]);
  expect((await site.run("check", "--strict")).status).toBe(1);
});

test.each([
  "maxWords: 3\nper: cell",
  "require: a\nper: sentence",
  "noShouting: false",
  "maxLength: 9\nmatchCase: true",
])("%j is a bad rule", async (rule) => {
  expect(await onePool(ruleOf(rule), "- a").diagnostics()).toMatchObject([{ rule: "bad-rule" }]);
});

describe("a guide's rule on an axis", () => {
  const CHANNELS = "## Tone flex\n|Channel|Energy|\n|-|-|\n|push|x|\n|mail|x|\n";
  const site = (selectors) =>
    project({
      "ref/tone-guide.md": guideWith(ruleOf(`ban: meow\n${selectors}`), CHANNELS),
      "content/pet.md": poolFile(
        "channel: push\naxes: { species: [dog, cat] }",
        "## dog\n- meow dog\n## cat\n- meow cat",
      ),
      "content/zoo.md": poolFile("axes: { species: [owl] }", "## owl\n- meow owl"),
      "content/plain.md": poolFile("", "- meow plain"),
      "a.md": "Just meow.",
    });

  test.each([
    ["when: { species: dog }", ["dog"]],
    ["unless: { species: cat }", ["dog", "owl"]],
    ["when: { species: [cat, owl], channel: push }", ["cat"]],
    ["when: { species: [cat, owl] }\nunless: { channel: push }", ["owl"]],
    ["unless: { species: [cat, owl], channel: push }", ["dog", "owl"]],
  ])("%j holds for %j, and in no draft", async (selectors, caught) => {
    const own = site(selectors);
    expect((await own.run("check")).out.match(/(?<=- meow )\w+/g)).toEqual(caught);
    expect(await own.found("lint", "a.md", "--channel", "push")).toEqual([]);
  });

  test.each([
    ["when: { specie: dog }", "unknown-name: specie"],
    ["when: { species: dgo }", "unknown-name: dgo"],
    ["when: { chanel: push }", "unknown-name: chanel"],
    ["when: { species: dog, channel: mail }", "bad-rule: r"],
  ])("%j is an error", async (selectors, found) => {
    expect(await site(selectors).found()).toEqual([found]);
  });
});

test.each([
  ["en", "ban: [fail, disappoint]", "You failed, we are Disappointed, fairly.", ["failed", "Disappointed"]],
  ["en", "ban: you fail", "You failed. You. Failed.", ["You failed"]],
  ["en", "ban: fail\nexcept: failed drive", "A failed drive.", []],
  ["en", "prefer: { avoid: emails, use: email }", "Your email.", []],
  ["fr", "ban: échouer", "Vous avez échoué.", ["échoué"]],
  ["ru", "ban: ошибка", "Без ошибки.", ["ошибки"]],
  ["fr", "ban: echec", "Un échec.", ["échec"]],
  ["fr", "ban: sûr", "Il est sur la table.", []],
  ["fr", "ban: tâche", "Une tache.", []],
  ["en", "ban: sorry but", "Sorry, but no.", ["Sorry, but"]],
  ["es", "ban: campana", "Una campaña.", []],
  ["es", "ban: campaña", "Una campana.", []],
  ["ru", "ban: ещё раз", "Еще раз.", ["Еще раз"]],
  ["en", 'ban: "sorry, not sorry"', "Sorry not sorry.", ["Sorry not sorry"]],
  ["en", "ban: sorry my bad", "Sorry — my bad.", ["Sorry — my bad"]],
  ["en", "ban: top–notch–work", "Top-notch-work here.", ["Top-notch-work"]],
  ["en", "ban: you failed", "Thank you, failed jobs are back.", []],
  ["vi", "ban: fail", "You failed.", []],
])("in %s, %j is nearly broken in %j", async (lang, rule, text, words) => {
  const site = onePool("", `- ${text}`, {
    "ref/tone-guide.md": guideWith(ruleOf(rule)).replace("lang: en", `lang: ${lang}`),
    "a.md": text,
  });
  const found = words.map((word) => `near-ban: ${word}`);
  expect([await site.found(), await site.found("lint", "a.md")]).toEqual([found, found]);
  site.edit("ref/tone-guide.md", "rules:", "off: [near-ban]\nrules:");
  expect([await site.found(), await site.found("lint", "a.md")]).toEqual([[], []]);
});

test("a near miss offers the star, is not said beside the ban itself, and can be waived", async () => {
  const found = (body) => onePool(`lang: en\n${ruleOf("ban: [utilize, fail, failed]")}`, body).diagnostics();
  expect(await found("- Utilizing it")).toMatchObject([
    { severity: "warning", fixes: [{ safe: false, edits: [{ text: "utiliz*" }] }] },
  ]);
  expect(await found("- It failed")).toMatchObject([{ rule: "r" }]);
  expect(await found("- Utilizing <!-- voicec allow near-ban: a quotation -->")).toEqual([]);
});
