import { execFile } from "node:child_process";
import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, onePool, poolFile, project, REPO } from "../support/project.ts";

const SABOTEUR = join(REPO, "test/support/saboteur.cjs");
const OVERLAY = "content/personas/overlay";

function spawn({ root }, args, sabotage = undefined) {
  const options = { cwd: root, env: { ...process.env, SABOTAGE: sabotage } };
  return new Promise((resolve) =>
    execFile(process.execPath, [...(sabotage ? ["-r", SABOTEUR] : []), CLI, ...args], options, (error) =>
      resolve(error ? (error.signal ?? error.code) : 0),
    ),
  );
}

const SCENES = {
  async build() {
    const site = onePool("", "- a", {
      "content/old.md": poolFile("", "- a"),
      "content/q.md": poolFile("", "- a"),
    });
    await site.run("build");
    site
      .write({ "content/new.md": poolFile("", "- n"), "content/q.md": poolFile("", "- q") })
      .edit("content/p.md", "- a", "- b")
      .remove("content/old.md");
    return [site.tree(), ["build"]];
  },
  patch: async () => [
    {
      "content/neutral.md": "---\nkind: persona\n---\n",
      [`${OVERLAY}/mine.md`]: "---\nkind: persona # keep\n---\n",
      [`${OVERLAY}/.active`]: "neutral\n",
      "p.json": JSON.stringify({
        actions: ["persona_write", "persona_switch"],
        persona: "mine",
        persona_shelves: { likes: ["tea"] },
      }),
    },
    ["persona", "apply", "p.json"],
  ],
  "translate import": async () => [
    {
      "content/p.md": poolFile("axes: { locale: [en, fr, de, it] }", "## en\n- Hi {#a}\n## fr\n- Salut {#a}"),
      "content/more/de.md": "---\nkind: lines\npool: p\n---\n## de\n",
      "t.csv": "pool,locale,id,translation\np,fr,a,Coucou\np,de,a,Hallo\np,it,a,Ciao\n",
    },
    ["translate", "import", "t.csv"],
  ],
  "tone apply": async () => [
    { "ref/tone-guide.md": "## Vocabulary\n- utilize → use", "d.md": "We utilize it.\n" },
    ["tone", "apply", "d.md", "--write"],
  ],
};

describe.each(Object.entries(SCENES))("%s", (name, setUp) => {
  test.each(["kill", "fail"])("survives a %s at each of its changes to the disk", async (how) => {
    const [before, args] = await setUp();
    const finished = project(before);
    await finished.run(...args);
    const after = finished.tree();
    let moment = 1;
    for (; ; moment++) {
      const site = project(before);
      const status = await spawn(site, args, `${how} ${moment}`);
      if (status === 0) break;
      expect(status).toBe(how === "kill" ? "SIGKILL" : 2);
      const left = site.tree();
      if (how === "fail") expect(left).toEqual(before);
      for (const path of Object.keys({ ...before, ...after }))
        expect([before[path], after[path]]).toContain(left[path]);
      if (name === "patch") {
        const { persona, persona_shelves: shelves } = JSON.parse((await site.run("persona", "context")).out);
        expect([persona, shelves.likes]).toEqual(
          left[`${OVERLAY}/mine.md`].includes("tea") ? ["mine", { items: ["tea"] }] : ["neutral", {}],
        );
      }
      if (name === "translate import") {
        const lines = JSON.parse((await site.run("export", "--to", "json")).out).map(({ text }) => text);
        expect(["Hi,Salut", "Hi,Coucou,Hallo,Ciao"]).toContain(`${lines}`);
      }
      expect((await site.run(...args)).status).toBe(0);
      expect(site.tree()).toEqual(after);
    }
    expect(moment).toBeGreaterThan(1);
  });

  test("four at once end as one does", async () => {
    const [before, args] = await setUp();
    const [alone, together] = [project(before), project(before)];
    await alone.run(...args);
    expect(await Promise.all([1, 2, 3, 4].map(() => spawn(together, args)))).toEqual([0, 0, 0, 0]);
    expect(together.tree()).toEqual(alone.tree());
  });
});

test("after an import is killed between two renames, another edit finishes it and loses nothing", async () => {
  const [before, args] = await SCENES["translate import"]();
  before["content/p.md"] = before["content/p.md"].replace("- Hi", "- Yo\n- Hi");
  // The lock is taken and four files are staged; then the note and one file are renamed.
  const site = project(before);
  await spawn(site, args, "kill 8");
  expect([site.read("content/p.md").includes("Coucou"), site.has("content/p.it.md")]).toEqual([true, false]);
  site.edit("content/more/de.md", "## de\n", "## de\n- Moin {#a}\n");
  expect((await site.run("ids")).status).toBe(0);
  expect(site.read("content/p.it.md")).toContain("Ciao");
  expect(site.read("content/more/de.md")).toMatch(/## de\n- Moin \{#a\}\n$/);
  expect(site.has(".voicec-pending.json")).toBe(false);
});

test("the note of an unfinished import cannot name a file outside the content", async () => {
  const files = [{ path: "elsewhere.md", before: null, base64: "eA==" }];
  const site = onePool("", "- a", { ".voicec-pending.json": JSON.stringify({ version: 1, files }) });
  expect((await site.run("ids")).status).toBe(0);
  expect(Object.keys(site.tree())).toEqual(["content/p.md"]);
});

test("different patches at once lose no update", async () => {
  const fields = [..."abcdefgh"];
  const patches = fields.map((field) => [
    `${field}.json`,
    JSON.stringify({ persona: "mine", persona_shelves: { likes: { [field]: 1 } } }),
  ]);
  const site = project({
    [`${OVERLAY}/mine.md`]: "---\nkind: persona\n---\n",
    ...Object.fromEntries(patches),
  });
  await Promise.all(patches.map(([file]) => spawn(site, ["persona", "apply", file])));
  expect(
    Object.keys(JSON.parse((await site.run("persona", "context", "mine")).out).persona_shelves.likes).sort(),
  ).toEqual(fields);
});

test("an edit keeps a file's mode", async () => {
  const [files, args] = await SCENES["tone apply"]();
  const site = project(files);
  chmodSync(site.path("d.md"), 0o600);
  await site.run(...args);
  expect([site.read("d.md"), statSync(site.path("d.md")).mode & 0o777]).toEqual(["We use it.\n", 0o600]);
});

test.each(["../../escape", "/tmp/escape", "a/../../../escape", "..\\escape", "..", "nul"])(
  "the name %j writes nothing outside its folder",
  async (name) => {
    const quoted = JSON.stringify(name);
    const outer = project({
      "in/a.json": `{ ${quoted}: { "x": ["a"] }, "b": { "x": ["a"] } }`,
      "in/p.json": `{ "persona_clone": { "from": "neutral", "to": ${quoted} } }`,
      "in/content/neutral.md": "---\nkind: persona\n---\n",
    });
    const run = (...args) => outer.run(...args, "--root", "in");
    await run("import", "a.json", "--name", name);
    await run("import", "a.json", "--name", "fine");
    await run("persona", "apply", "p.json");
    for (const kind of ["pool", "voice", "tone-guide", "persona"]) {
      outer.write({
        "in/content/x.md": `---\nkind: ${kind}\n${kind === "persona" ? "id" : "name"}: ${name === "nul" ? "../x" : quoted}\n---\n`,
      });
      expect([(await run("build")).status, (await run("docs")).status]).toEqual([1, 1]);
    }
    expect(
      Object.keys(outer.tree()).filter(
        (path) =>
          !/^in\/(?:\w\.json|voicec\.yaml|content\/(?:\w+\.md|pools\/fine\/[\w-]+\.md|personas\/overlay\/persona-nul\.md))$/.test(
            path,
          ),
      ),
    ).toEqual([]);
  },
);

test("control characters in content cannot drive the terminal or forge an annotation", async () => {
  const evil = "\u001b]0;x\u0007\u009b2J\u202e\n::error::forged\r##[error]x";
  const quoted = JSON.stringify(evil);
  const site = onePool(
    `axes: { a: [${quoted}] }\nrules: [{ id: r, why: ${quoted}, ban: lazy }]`,
    `## \`${quoted}\`\n- \`${quoted}\``,
    {
      "content/q.md": `---\nkind: persona\ntitle: ${quoted}\nlikes: [${quoted}]\n---\n`,
      "ref/tone-guide.md": "## Identity\n\u001b[2J\n::error::forged\n## Vocabulary\n- utilize → use",
      "d.md": "\u001b[2J utilize\n::error::forged",
    },
  );
  const commands = [
    "say p",
    "coverage",
    "explain r",
    "export --to json",
    "export --to csv",
    "persona list",
    "persona show q",
    "persona context q",
    "tone show",
    "tone show rules",
    "tone apply d.md",
    "lint d.md",
  ];
  const outputs = [];
  for (const command of commands) outputs.push((await site.run(...command.split(" "))).all);
  site.write({
    [`content/${evil.replace("\r", "")}.md`]: `---\nkind: lines\npool: p\n---\n- lazy \u001b[2J`,
  });
  for (const format of ["pretty", "json", "github"])
    outputs.push((await site.run("check", "--format", format)).all);
  for (const output of outputs)
    expect(output.replaceAll("\r\n", "\n")).not.toMatch(/[^\P{Cc}\n\t]|\u202e|^\s*::error::|##\[/mu);
});
