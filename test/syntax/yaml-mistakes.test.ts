import { describe, expect, test } from "vitest";
import { onePool, poolFile, project } from "../support/project.ts";

const NEUTRAL = { "content/neutral.md": "---\nkind: persona\n---\n" };

const rule = (settings) => `rules:\n  - id: r\n    ${settings.replaceAll("\n", "\n    ")}`;
/** The same rule and line, in each kind of file that can hold them. */
const HOLDERS = {
  pool: (settings, line) => [{ "content/a.md": poolFile(rule(settings), `- ${line}`) }, ["check"]],
  voice: (settings, line) => [
    { "content/a.md": `---\nkind: voice\n${rule(settings)}\n---\n## banner\n- ${line}` },
    ["check"],
  ],
  guide: (settings, line) => [
    {
      "ref/tone-guide.md": `## Guardrails\n\`\`\`yaml\n${rule(settings)}\n\`\`\``,
      "content/a.md": poolFile("", `- ${line}`),
    },
    ["check"],
  ],
  draft: (settings, line) => [
    { "ref/tone-guide.md": `## Guardrails\n\`\`\`yaml\n${rule(settings)}\n\`\`\``, "a.md": line },
    ["lint", "a.md"],
  ],
};

describe.each(Object.entries(HOLDERS))("a rule for a %s", (_, hold) => {
  const found = async (settings, line) => {
    const [files, command] = hold(settings, line);
    return (await project(files).found(...command)).filter((each) => !each.startsWith("voice-line"));
  };

  test.each([
    ["ban: [no, off, null, 1.10]", "no off null 1.10 1.1", ["no", "off", "null", "1.10"]],
    ['ban: ["again?!", C++, 🎁]', "Again?! C++ 🎁", ["Again?!", "C++", "🎁"]],
    ["ban: [“lazy”]", "👩‍👩‍👧 你好 lazy", ["lazy"]],
    ["ban:\u00a0[a,\u00a0b]", "a b", ["a", "b"]],
  ])("%j fires", async (settings, line, at) => {
    expect(await found(`why: w\n${settings}`, line)).toEqual(at.map((text) => `r: ${text}`));
  });

  test.each([
    ["why: Use when: it rains", "Use when: it rains"],
    ["why: số #1", "#1"],
    ["why: &more to come", "to come"],
    ["why: w\nban: [“a, b”]", "“a"],
  ])("%j is a located error, never a shortened value", async (settings, at) => {
    expect(await found(`${settings}${settings.includes("ban") ? "" : "\nban: x"}`, "ok")).toEqual([
      `bad-front-matter: ${at}`,
    ]);
  });
});

test.each([
  ["content/a.md", "---\nkind: persona\nvoice:\n\ttone: a\n---\n", "tab"],
  ["content/a.md", "---\nkind: pool\naxes:\n\ta: [b]\n---\n", "tab"],
  ["content/a.md", "---\nkind: persona\ntitle: Use when: it rains\n---\n", "colon"],
  ["content/a.md", "---\nkind: tone-guide\ntitle: số #1\n---\n", "comment"],
  ["voicec.yaml", "personas:\n\toverlay: a", "tab"],
  ["voicec.yaml", "out: a #1", "comment"],
  ["content/a.md", "---\nkind: persona\n---\n## Likes\n• tea", "bullet"],
  ["content/a.md", "---\nkind: voice\n---\n## done\n• ok", "word processor"],
  ["content/a.txt", "---\nkind: pool\n---\n- a", "not a markdown file"],
  ["ref/tone_guide.md", "x", "only one name"],
  ["content/a.md", Buffer.from([0x89, 0x50, 0, 0, 0xff]), "binary"],
])("%s with %j says what is wrong", async (path, text, cause) => {
  expect(await project({ ...NEUTRAL, [path]: text }).diagnostics()).toMatchObject([
    { file: path, message: expect.stringContaining(cause) },
  ]);
});

test("words that YAML would convert stay as typed, and curly quotes are quotes", async () => {
  const site = onePool("axes: { locale: [no, 1.10, 2026-01-02] }\nfallback: { locale: no }", "## no\n- Hei", {
    "content/a.md": "---\nkind: persona\nid: 007\ntitle: “Hi”\nlang: no\n---\n",
  });
  expect((await site.load("pools/p.ts")).pAxes.locale).toEqual(["no", "1.10", "2026-01-02"]);
  expect((await site.load("personas.ts")).personas["007"].title).toBe("Hi");
});
