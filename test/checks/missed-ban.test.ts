import { expect, test } from "vitest";
import { onePool, poolFile, ruleOf } from "../support/project.ts";

const guide = (lang, body) => ({ "ref/tone-guide.md": `---\nlang: ${lang}\n---\n\n${body}\n` });
const banning = (lang, entry) => guide(lang, `## Banned phrases\n\n- ${entry}`);

test.each([
  ["en", "you failed is harsh", "Oh, you failed.", "you failed"],
  ["en", "too harsh - you failed", "Oh, you failed.", "you failed"],
  ["en", "blame (you failed)", "Oh, **you failed**.", "you failed"],
  ["de", "Niemals Fehler", "Ein Fehler.", "Fehler"],
  ["en", '"dont worry"', "Don't worry.", "Don't worry"],
  ["en", `"don't worry"`, "Dont worry.", "Dont worry"],
  ["fr", "« il faut que »", "Il faut qu'on parle.", "Il faut qu'"],
  ["ja", "失敗はNG", "失敗しました。", "失敗"],
  ["vi", "Không dùng từ lỗi", "Có lỗi rồi.", "lỗi"],
  ["en", '"quick and easy"', "Quick & easy.", "Quick & easy"],
  ["de", '"z.B."', "Nimm z. B. das.", "z. B."],
  ["en", '"you failed is harsh"', "Oh, you failed."],
  ["en", '"blame" (you failed)', "Oh, you failed."],
  ["en", "at the end of the day", "The end of the road."],
  ["en", "synergy (vague)", "A vague shape."],
  ["en", '"well"', "We'll see."],
  ["en", "log in now → log in", "Please log in."],
])("in %s, the entry %j and the line %j", async (lang, entry, line, missed = undefined) => {
  const found = await onePool(`lang: ${lang}`, `- ${line}`, banning(lang, entry)).found();
  expect(found).toEqual(missed ? [`missed-ban: ${missed}`] : []);
});

test("a line that breaks the ban itself, or that is allowed or waived, gets no such warning", async () => {
  const files = guide(
    "en",
    "## Banned phrases\n\n- you failed again\n\n## Guardrails\n\n```yaml\nallow: [you failed forward]\n```",
  );
  const lines = [
    "You failed again.",
    "You failed forward.",
    "You failed. <!-- voicec allow missed-ban: a quotation -->",
  ];
  expect(await onePool("lang: en", lines.map((line) => `- ${line}`).join("\n"), files).found()).toEqual([
    "banned-phrase: You failed again",
  ]);
});

test("a guide's phrase of several words is noticed under a tag that is the code of a country with its language", async () => {
  const site = onePool(
    "axes: { locale: [en, ca, fr] }",
    "## en\n- Fine.\n## ca\n- Oh, you failed.\n## fr\n- You failed.",
    banning("en", '"you failed"'),
  );
  expect(await site.diagnostics()).toMatchObject([
    { rule: "missed-ban", at: "you failed", message: expect.stringContaining("marked as Catalan") },
  ]);
});

test.each([
  "## Guardrails\n\n- Never describe it as *risk-free*.",
  "## About us\n\nWe bake.\n\n## Red flags\n\n- Risk-free.",
  "## Guardrails\n\nForbidden claims: guaranteed, risk-free",
  "## Guardrails\n\n- No guaranteed, risk-free or foolproof.",
  "## About us\n\nWe bake.\n\n## Pet hates\n\n- Risk-free\n- Guaranteed",
])("a phrase that %j sets apart matters once a line says it", async (section) => {
  const files = banning("en", `"lazy"\n\n${section}`);
  expect(await onePool("lang: en", "- Hi.", files).found()).toEqual([]);
  expect(await onePool("lang: en", "- It is risk-free.", files).found()).toEqual(["missed-ban: risk-free"]);
});

test.each([
  ['ban: ["Oops!"]', ["missed-ban: Oops"]],
  ['ban: "oops, kindly"', ["missed-ban: Oops"]],
  ['ban: ["Oops!"]\nexamples: { passes: ["Oops, sorry."] }', []],
])("the rule %j, and a line with a piece of its phrase", async (rule, found) => {
  expect(await onePool(ruleOf(rule), "- Oops, sorry.").found()).toEqual(found);
});

test("a ban in a note is noticed only in the lines beneath it that break it", async () => {
  const body = '## a\n> Never say "you failed".\n\n- Oh, you failed.\n- Fine.\n## b\n- So you failed.';
  expect(await onePool("axes: { e: [a, b] }", body).found()).toEqual(["missed-ban: you failed"]);
});

test("a banned phrase is noticed in a data field that reads as text", async () => {
  const settings = `data: { title: {} }\n${ruleOf("ban: failed")}`;
  const body = '- A {title="You failed"}\n- B {title=failed}\n- C {title="owl/it failed.ogg"}';
  expect(await onePool(settings, body).found()).toEqual(['missed-ban: {title="You failed"}']);
});

test("a pool with the name of a channel is told that it has not joined it", async () => {
  const files = guide(
    "en",
    "## Tone flex\n\n| Channel | Energy |\n|---|---|\n| p | low |\n\n## Guardrails\n\n```yaml\n" +
      `${ruleOf("when: { channel: p }\nban: failed")}\n\`\`\``,
  );
  const site = onePool("lang: en", "- It failed.", files);
  expect(await site.diagnostics()).toMatchObject([{ rule: "idle-guide" }]);
  site.write({ "content/p.md": poolFile("channel: p", "- It failed.") });
  expect(await site.found()).toEqual(["r: failed"]);
});

test.each([
  "## Escalation\n\n1. Apologise once\n2. Offer help",
  "## Our values\n\n- Honesty\n- Craft",
  "## Owners\n\n| Area | Owner |\n|---|---|\n| Emails | Support |",
  "## Shape\n\n- fact → meaning → next step",
  "## Glyphs\n\n| Glyph | Meaning | Colour |\n|---|---|---|\n| `+` | added | green |",
])("%j is not taken for rules", async (section) => {
  expect(await onePool("lang: en", "- Hi", banning("en", `"lazy"\n\n${section}`)).found()).toEqual([]);
});

test("one word after a plus is not taken for a remark", async () => {
  const site = onePool("lang: en", "- Hi", guide("en", "## Vocabulary\n\n- Avoid: leverage + utilize"));
  expect(await site.diagnostics()).toMatchObject([{ rule: "unenforced-guide-text" }]);
});
