import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { toString as plainText } from "mdast-util-to-string";
import { describe, expect, test } from "vitest";
import { check } from "../generator/index.ts";
import { createPicker } from "../generator/runtime/picker.ts";
import { parseMarkdown } from "../generator/syntax/markdown/remark.ts";
import { CLI, onePool, poolFile, project, REPO, ruleOf, showcase } from "./support/project.ts";
import { typeErrors } from "./support/types.ts";

// Watching, Vite, exports and killed runs have test files of their own.

const own = (path) => readFileSync(join(REPO, path), "utf8");
const GUIDE = { "ref/tone-guide.md": "## Banned phrases\n- déjà" };
const NEUTRAL = { "content/neutral.md": "---\nkind: persona\n---\n" };

/** Each kind of file: where it goes, a sound text, an edit that breaks it, and the command that reads it. */
const KINDS = {
  pool: ["content/a.md", own("content/pools/toast.md"), ["Saved.", "Enfin"], ["build"]],
  lines: [
    "content/a.md",
    "---\nkind: lines\npool: p\n---\n- déjà\n- b\n",
    ["- b", "b"],
    ["build"],
    { "content/p.md": poolFile("", "") },
  ],
  voice: ["content/a.md", "---\nkind: voice\n---\n# Déjà\n## done\n- ok\n", ["ok", "’"], ["build"]],
  guide: ["content/a.md", own("content/tone/atelier.md"), ["maxLength", "maxLenght"], ["build"]],
  persona: [
    "content/a.md",
    "---\nkind: persona\nappearance:\n  age: 30\n---\n## Likes\nDéjà\nvu\n\n- a\n",
    ["30", "3"],
    ["build"],
  ],
  config: ["voicec.yaml", "# déjà\nout: gen\nimportExtension: ts\n", ["ts", "tsx"], ["build"], NEUTRAL],
  draft: ["a.md", "---\ntitle: x\n---\nvoilà\n\n- vu\n", ["vu", "déjà"], ["lint", "a.md"], GUIDE],
  patch: [
    "a.json",
    '{\n"persona_clone": { "from": "neutral", "to": "b", "title": "Déjà" }\n}\n',
    ['"to"', '"too"'],
    ["persona", "apply", "a.json"],
    NEUTRAL,
  ],
  json: ["a.json", '{\n"a": ["déjà", "b"]\n}\n', ['"b"', "1"], ["import", "a.json", "--name", "p"]],
  yaml: ["a.yaml", "a:\n  - déjà\n  - b\n", ["- b", "- déjà"], ["import", "a.yaml", "--name", "p"]],
  csv: [
    "a.csv",
    'text\n"déjà\nvu"\nb\n',
    ["\nb", "\nb,c;d\te|f\nb,c;d\te|f"],
    ["import", "a.csv", "--name", "p"],
  ],
  text: ["a.txt", "déjà\nb\n", ["b", "déjà"], ["import", "a.txt", "--name", "p"]],
  code: ["a.ts", 'const a = [\n`déjà\nvu`,\n"b"];\n', ['"b"', "b()"], ["import", "a.ts", "--name", "p"]],
};

const SAVES = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "spaces after ---": (text) => text.replace(/^---$/gm, "---  "),
  "no last line end": (text) => text.trimEnd(),
  "a blank first line": (text) => `\n${text}`,
};

describe.each(Object.entries(KINDS))("a %s file", (_, [path, text, [from, to], command, beside = {}]) => {
  async function outcome(content, shift = 0) {
    const site = project({ ...beside, [path]: content });
    const { diagnostics } = JSON.parse((await site.run(...command, "--format", "json")).out);
    site.remove(path);
    return {
      places: diagnostics.map(({ rule, line, column, endColumn }) => [rule, line - shift, column, endColumn]),
      files: site.tree(),
    };
  }

  test.each(Object.entries(SAVES))("with %s gives the same output and positions", async (name, save) => {
    const [clean, broken] = [await outcome(text), await outcome(text.replace(from, to))];
    expect([clean.places.length, broken.places.length > 0]).toEqual([0, true]);
    expect(await outcome(save(text))).toEqual(clean);
    expect(await outcome(save(text.replace(from, to)), name === "a blank first line" ? 1 : 0)).toEqual(
      broken,
    );
  });

  test("in Windows-1252 is refused by name", async () => {
    expect(
      await project({ ...beside, [path]: Buffer.from(text.replace(/[^\0-\xff]/g, "e"), "latin1") }).run(
        ...command,
      ),
    ).toMatchObject({ status: 1, all: expect.stringContaining("not UTF-8") });
  });
});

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

test("mixed bullets, loose lists and underlined headings keep every line", async () => {
  const body = (heading) => `Title\n=====\n\n${heading}\n----\n\n- a\n\n* b\n+ c\n`;
  const site = onePool("axes: { e: [x] }", body("x"), {
    "content/v.md": `---\nkind: voice\n---\n${body("banner")}`,
    "content/q.md": `---\nkind: persona\n---\n${body("Likes")}`,
    "content/g.md": `---\nkind: tone-guide\nlang: fr\n---\n${body("Banned phrases").replace(/ ([abc])\n/g, " $1$1\n")}`,
  });
  const kept = [
    (await site.load("pools/p.ts")).getPPool("x"),
    (await site.load("voices/v.ts")).vVoice.banner,
    (await site.load("personas.ts")).personas.q.shelves.likes.items,
  ];
  expect([...kept, (await site.load("tone/g.ts")).guide.banned]).toEqual([
    ...Array(3).fill(["a", "b", "c"]),
    ["aa", "bb", "cc"],
  ]);
});

test("apostrophes around a placeholder are plain text", async () => {
  expect(
    (await onePool("params: { name: {} }", "- I'll call you '{name}'!").load("pools/p.ts")).getPLine({
      name: "Bơ",
    }),
  ).toBe("I'll call you 'Bơ'!");
});

test("the caret stands under the phrase, after wide characters", async () => {
  expect((await onePool(ruleOf("ban: lazy"), "- 👩‍👩‍👧 你好 lazy").run("check")).out).toContain(
    `| ${" ".repeat(10)}^^^^\n`,
  );
});

test("a curly apostrophe breaks both a ban and an ASCII rule", async () => {
  expect(
    await onePool(
      `${ruleOf("ban: you didn't")}\n  - { id: plain, why: w, ascii: true }`,
      "- You didn’t",
    ).found(),
  ).toEqual(["r: You didn’t", "plain: ’"]);
});

test("text that is code elsewhere stays text in modules, markdown and HTML", async () => {
  const plain = "a */ `b` $ </script> <!-x c|d *e* \\";
  const odd = `${plain} \u2028 \${{f}} \\`;
  const quoted = JSON.stringify(odd);
  const site = onePool(`rules: [{ id: r, why: ${quoted}, ban: zz }]`, `# ${odd}\n\n- ${odd}`, {
    "content/v.md": `---\nkind: voice\n---\n# ${odd}\n## done\n- {action}${plain}`,
    "content/g.md": `---\nkind: tone-guide\ntitle: ${quoted}\n---\n## Guardrails\n~~~yaml\nrules: [{ id: g, why: ${quoted}, ban: zz }]\n~~~`,
    "content/q.md": `---\nkind: persona\ntitle: ${quoted}\nlikes: [${quoted}]\n---\n`,
  });
  expect((await site.load("pools/p.ts")).getPPool()).toEqual([odd]);
  expect((await site.load("voices/v.ts")).vVoice.done({ action: "" })).toEqual([plain]);
  expect((await site.load("tone/g.ts")).checkText("zz")[0].why).toBe(odd);
  expect((await site.load("personas.ts")).personas.q.title).toBe(odd);
  expect(typeErrors(site, "export {};")).toEqual([]);
  await site.run("docs");
  const html = (node) => (node.type === "html" ? [node.value] : (node.children ?? []).flatMap(html));
  for (const page of ["pools/p", "voices/v", "tone/g", "personas/q", "index"]) {
    const tree = parseMarkdown(site.read(`generated/docs/${page}.md`));
    expect([plainText(tree).includes(odd), html(tree).length]).toEqual([true, 1]);
  }
  const book = site.read("generated/docs/index.html");
  expect(book.match(/<\/script>/g)).toHaveLength(2);
  expect(JSON.parse(/id="book">(.*)<\/script>/.exec(book)[1]).pools[0].data.cells).toEqual([[odd]]);
});

test("odd names work as values, groups, channels and persona ids", async () => {
  const names = ["default", "then", "constructor", "__proto__", "2nd", "what's up", "猫"];
  const body = names.map((name) => `## ${name}\n- ${name}!`).join("\n");
  const site = onePool(`axes: { a: [${names}] }`, body, {
    "content/q.md": poolFile(
      `axes: { a: { ${names.map((name, index) => `${name}: ${index}`).join(", ")} } }`,
      body,
    ),
    "content/g.md": `---\nkind: tone-guide\n---\n## Tone flex\n|Channel|Energy|\n|-|-|\n${names.map((name) => `|\`${name}\`|x|`).join("\n")}`,
    "content/constructor.md": "---\nkind: persona\n---\n",
  });
  const [{ createPPicker }, { getQLine }, { toneTable }] = [
    await site.load("pools/p.ts"),
    await site.load("pools/q.ts"),
    await site.load("tone/g.ts"),
  ];
  const picker = createPPicker({ state: createPPicker().state() });
  expect(names.map((name, index) => picker.line(name) + getQLine(index))).toEqual(
    names.map((name) => `${name}!${name}!`),
  );
  expect(Object.keys(toneTable)).toEqual(names);
  expect([await site.found("docs"), typeErrors(site, "export {};")]).toEqual([[], []]);
});

test.each([
  ["pool", "Greet", "greet"],
  ["pool", "my-pet", "my_pet"],
  ["voice", "my-tool", "myTool"],
  ["tone-guide", "A", "a"],
  ["persona", "A", "a"],
])("the %ss %s and %s clash", async (kind, first, second) => {
  const file = (name) =>
    `---\nkind: ${kind}\n${kind === "persona" ? "id" : "name"}: ${name}\n${kind === "pool" ? "silent: {}\n" : ""}---\n`;
  expect(
    await project({ "content/1.md": file(first), "content/2.md": file(second) }).diagnostics(),
  ).toMatchObject([{ rule: "name-clash", message: expect.stringMatching(/2\.md.*1\.md/) }]);
});

test("another locale, time zone and folder give the same bytes, and CRLF output passes --check", () => {
  const site = showcase();
  site.write(
    Object.fromEntries(
      Object.entries(site.tree("generated")).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]),
    ),
  );
  const env = { ...process.env, LANG: "tr_TR.UTF-8", LC_ALL: "tr_TR.UTF-8", TZ: "Pacific/Kiritimati" };
  expect(
    ["build", "docs"].map(
      (command) => spawnSync(process.execPath, [CLI, command, "--check"], { cwd: site.root, env }).status,
    ),
  ).toEqual([0, 0]);
});

test("the order in which files were made does not matter", async () => {
  const files = Object.entries(showcase().tree()).filter(([path]) => !path.startsWith("generated/"));
  const site = project(Object.fromEntries(files.reverse()));
  await site.run("build");
  expect(showcase().tree("generated")).toMatchObject(site.tree("generated"));
});

test.each([".", "generated", "content/out"])(
  "with out: %s, renamed content is pruned and hand-written files stay",
  async (out) => {
    const kinds = {
      pool: poolFile("", "- a"),
      voice: "---\nkind: voice\n---\n",
      guide: "---\nkind: tone-guide\n---\n",
      persona: "---\nkind: persona\n---\n",
    };
    const mine = Object.fromEntries(
      ["mine.ts", "pools/mine.ts", "docs/mine.md"].map((path) => [join(out, path), "mine"]),
    );
    const site = project({
      "voicec.yaml": `out: ${out}`,
      ...mine,
      ...Object.fromEntries(Object.entries(kinds).map(([kind, text]) => [`content/old-${kind}.md`, text])),
    });
    const both = async () => expect([await site.found("build"), await site.found("docs")]).toEqual([[], []]);
    await both();
    for (const kind of Object.keys(kinds)) site.remove(`content/old-${kind}.md`);
    site.write({ "content/new.md": kinds.pool });
    await both();
    expect(Object.keys(site.tree()).filter((path) => /old-|personas/.test(path))).toEqual([]);
    expect(site.tree()).toMatchObject(mine);
  },
);

test("the same broken file gives the same error twice in one process", async () => {
  const { root } = onePool(ruleOf("ban: lazy"), "- *lazy* {x}", {
    "content/g.md": "---\nkind: tone-guide\nstatus: stable\n---\n",
  });
  const first = await check({ root });
  expect([first.diagnostics.length, await check({ root })]).toEqual([3, first]);
});

test("two cells of equal size do not shuffle in step under one seed", () => {
  const pool = { name: "p", axes: { a: [0, 1] }, cells: [[..."abcdefgh"], [..."abcdefgh"]] };
  const order = (cell, picker = createPicker(pool, { seed: 1 })) =>
    Array.from({ length: 8 }, () => picker.line([cell])).join("");
  expect(order(0)).not.toBe(order(1));
});

test("a link loop and a dead link get a clear message, and a sound link is followed", async () => {
  const site = project({ "elsewhere/p.md": poolFile("", "- a"), "content/sub/README.md": "" });
  for (const [name, target] of Object.entries({
    "dead.md": "nowhere",
    "self.md": "self.md",
    "sub/up": "..",
    linked: "../elsewhere",
  }))
    symlinkSync(target, site.path(`content/${name}`));
  expect(
    JSON.parse((await site.run("check", "--format", "json")).out).diagnostics.map(({ message }) => message),
  ).toEqual([
    "content/dead.md cannot be read: it is a link to something that does not exist",
    "content/self.md cannot be read: it is a link that leads back to itself",
    "content/sub/up cannot be read: it is a link that loops back to a folder which is read already",
  ]);
  expect((await site.run("say", "p")).out).toBe("a\n");
});
