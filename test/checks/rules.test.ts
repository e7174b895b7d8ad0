import { describe, expect, test } from "vitest";
import { onePool, ruleOf } from "../support/project.ts";

const TWO = "axes: { locale: [en, vi], e: [a, b] }\nfallback: { locale: en }\n";

test.each([
  ["ban: kém hơn", "- Sếp **kém** hơn", ["r: kém** hơn"]],
  [
    "ban: lazy",
    "- l&#97;zy\n- la<b></b>zy\n- [lazy](x)\n- `lazy`",
    ["r: l&#97;zy", "editor-escape: &#97;", "r: la<b></b>zy", "r: lazy", "r: lazy"],
  ],
  ["ban: lazy", "- la<!-- x -->zy", ["r: la<!-- x -->zy"]],
  ["ban: lazy", '- `"\\n\\u006cazy"`', ["r: \\u006cazy"]],
  ["ban: so lazy", "- so\n  lazy", ["r: so"]],
  ["ban: [so lazy, lazy]", "- *so lazy*", ["r: so lazy"]],
  ["ban: Sếp\nexcept: bạn của Sếp", "- Bạn của **Sếp** chào Sếp", ["r: Sếp"]],
  ['ban: "!"\natMost: 1', "- *a*!\n- a! b! c!", ["r: !", "r: !"]],
  ["prefer: { avoid: utilize, use: use }", "- Utilize it", ["r: Utilize"]],
  ["require: [woof, arf]\nper: line", "- woof\n- hello", ["r: hello"]],
  ["require: woof", "- woof\n- hello", []],
  ["require: woof", "- hello\n- hi", ["r: hello"]],
  ["require: woof\nper: pool", "- hello", ["r: r"]],
  ["variants: 2", "- hello", ["r: hello"]],
  ["banParams: score", "- got {score}", ["r: {score}"]],
  ["maxEmoji: 1", "- 👩‍👩‍👧 🎉", ["r: 🎉"]],
  ["maxLength: 2", "- abc", ["r: c"]],
  ["ascii: true", "- it’s", ["r: ’"]],
])("%j on %j", async (rule, body, found) => {
  expect(await onePool(ruleOf(rule), body).found()).toEqual(found);
});

test("a placeholder's name is never matched, and does not join the words around it", async () => {
  expect(
    await onePool(`params: { lazy: {} }\n${ruleOf("ban: [lazy, a b]")}`, "- a {lazy} b").found(),
  ).toEqual([]);
});

test("when and unless choose the cells", async () => {
  const found = await onePool(
    `axes: { a: [x, y, z] }\n${ruleOf("ban: no\nwhen: { a: [x, y] }\nunless: { a: y }")}`,
    "## x\n- no\n## y\n- No\n## z\n- NO",
  ).found();
  expect(found).toEqual(["r: no"]);
});

describe("an inherited line", () => {
  const body = "## en\n### a, b\n- SINIR gift\n## vi\n### b\n- ạ";
  test("keeps the rules of the cell that inherits it", async () => {
    const [finding] = await onePool(TWO + ruleOf("ban: gift\nwhen: { locale: vi }"), body).diagnostics();
    expect(finding.message).toBe('this line says "gift", and vi / a inherits it');
  });

  test("keeps its own language", async () => {
    const turkish = (text) => text.replaceAll("vi", "tr");
    expect(
      await onePool(turkish(TWO + ruleOf("ban: sinir\nwhen: { locale: vi }")), turkish(body)).found(),
    ).toEqual(["r: SINIR"]);
  });

  test.each(["line", "cell", "pool"])(
    "is not required, per %s, to hold another locale's phrase",
    async (per) => {
      expect(
        await onePool(TWO + ruleOf(`require: ạ\nper: ${per}\nwhen: { locale: vi }`), body).found(),
      ).toEqual([]);
    },
  );
});

test.each([
  ["ban: []", "bad-rule: []"],
  ['ban: ["", a]', 'bad-rule: ""'],
  ['ban: "*"', 'bad-rule: "*"'],
  ["ban: a、b", "bad-rule: a、b"],
  ["ban: a\nmaxEmoji: 1", "bad-rule: maxEmoji"],
  ["per: line", "bad-rule: r"],
  ["ban: a\nper: line", "bad-rule: per"],
  ["ascii: false", "bad-rule: false"],
  ["bans: a", "unknown-key: bans"],
  ["ban: a\nwhen: { e: c }", "unknown-name: c"],
  ["ban: a\nunless: { e: [a, b] }", "bad-rule: { e: [a, b] }"],
  ["ban: a\nexamples: { fails: b, passes: c }", "rule-example: b"],
  ["ban: [*ing]", "bad-front-matter: *ing"],
])("the rule %j is refused", async (rule, found) => {
  expect(await onePool(`axes: { e: [a, b] }\n${ruleOf(rule)}`, "## a, b\n- x").found()).toEqual([found]);
});

test("an id is unique, and not a built-in one", async () => {
  const rules = (...ids) => `rules:\n${ids.map((id) => `  - { id: ${id}, why: w, ban: z }`).join("\n")}`;
  expect(await onePool(rules("a", "a", "missing-cell"), "- x").found()).toEqual([
    "bad-rule: a",
    "bad-rule: missing-cell",
  ]);
});

test.each([
  ["- lazy <!-- voicec allow r: a joke -->", []],
  ["- lazy\n  <!-- voicec allow r: a joke -->", []],
  ["- lazy <!-- voicec allow r: a joke -->\n- so lazy", ["r"]],
  ["- lazy <!-- voicec allow r -->", ["r", "bad-waiver"]],
  ["- fine <!-- voicec allow r: why -->", ["bad-waiver"]],
  ["- fine <!-- voicec allow other: why -->", ["bad-waiver"]],
  ["<!-- voicec allow r: why -->\n- lazy", ["bad-waiver", "r"]],
])("the waiver in %j", async (body, rules) => {
  expect((await onePool(ruleOf("ban: lazy"), body).diagnostics()).map((each) => each.rule)).toEqual(rules);
});
