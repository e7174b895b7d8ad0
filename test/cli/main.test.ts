import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { build, check } from "../../generator/index.ts";
import { CLI, onePool, poolFile, project, ruleOf } from "../support/project.ts";

const broken = () => onePool(ruleOf("ban: lazy"), "- So lazy, 100%");

test("--format json prints the diagnostics and nothing else", async () => {
  const place = (line, column) => ({
    file: "content/p.md",
    line,
    column,
    endLine: line,
    endColumn: column + 4,
  });
  expect(JSON.parse((await broken().run("build", "--format", "json")).out)).toEqual({
    diagnostics: [
      {
        rule: "r",
        why: "Because.",
        severity: "error",
        message: 'this line says "lazy"',
        ...place(10, 6),
        help: "Reword it.",
        related: [{ message: "banned here. Because.", ...place(7, 10) }],
      },
    ],
  });
  expect(JSON.parse((await onePool("", "- a").run("build", "--format", "json")).out)).toEqual({
    diagnostics: [],
  });
});

test("--check names each changed, missing and left-over file, and writes nothing", async () => {
  const site = onePool("", "- a", { "content/old.md": poolFile("", "- a") });
  await site.run("build");
  site
    .write({ "content/new.md": poolFile("", "- a") })
    .edit("content/p.md", "- a", "- b")
    .remove("content/old.md");
  const before = site.tree();
  expect((await site.diagnostics("build", "--check")).map((each) => each.message)).toEqual([
    "generated/pools/new.ts is missing",
    "generated/pools/old.ts is left over",
    "generated/pools/p.ts has changed",
  ]);
  expect(site.tree()).toEqual(before);
});

test("the library builds only what changed", async () => {
  const site = onePool("", "- a", { "content/q.md": poolFile("", "- a") });
  await build({ root: site.root });
  const untouched = statSync(site.path("generated/pools/q.ts")).ino;
  site.edit("content/p.md", "- a", "- b");
  expect(await build({ root: site.root })).toEqual({
    ok: true,
    diagnostics: [],
    written: ["generated/pools/p.ts"],
    removed: [],
  });
  expect(statSync(site.path("generated/pools/q.ts")).ino).toBe(untouched);
  expect(await check({ root: broken().root })).toMatchObject({ ok: false, diagnostics: [{ rule: "r" }] });
});

test.each([
  ["js", '"../runtime/picker.js"'],
  ["ts", '"../runtime/picker.ts"'],
  ["none", '"../runtime/picker"'],
])("voicec.yaml sets the folders, and importExtension %s", async (extension, path) => {
  const site = project({
    "voicec.yaml": `content: words\nout: src/voice\nimportExtension: ${extension}`,
    "words/sub/p.md": poolFile("", "- a"),
  });
  await site.runWith({ cwd: site.path("words/sub") }, "build");
  expect(site.read("src/voice/pools/p.ts")).toContain(path);
});

test.each([
  [["bild"]],
  [["build", "--nope"]],
  [["check", "--format", "xml"]],
  [["build", "--root", "nowhere"]],
  [["explain", "nope"]],
  [["coverage", "zzz"]],
  [[]],
])("%j is a wrong call", async (args) => {
  const { status, err } = await onePool("", "- a").run(...args);
  expect(status).toBe(2);
  expect(err).not.toMatch(/^\s+at |foresee/m);
});

test("the bundle runs from any folder, and sets the exit status", () => {
  const run = (site) => spawnSync(process.execPath, [CLI, "build", "--root", site.root], { cwd: "/" }).status;
  expect([run(onePool("", "- a")), run(broken()), run(onePool("", "- a", { generated: "a file" }))]).toEqual([
    0, 1, 2,
  ]);
});

test.each([
  ["its .git", { ".git/HEAD": "" }, false],
  ["GITHUB_WORKSPACE", {}, true],
])("an annotation's path starts at the top of the repository, known by %s", async (_, files, isArchive) => {
  const site = project({ ...files, "apps/web/content/p.md": poolFile(ruleOf("ban: lazy"), "- lazy") });
  const env = isArchive ? { GITHUB_WORKSPACE: site.root } : {};
  const { out } = await site.runWith({ env }, "check", "--root", "apps/web", "--format", "github");
  expect(out).toMatch(/file=apps\/web\/content\/p.md,.*banned at apps\/web\/content\/p.md:7/);
});
