import { execFileSync } from "node:child_process";
import { createPatch } from "diff";
import { expect, test } from "vitest";
import { project, showcase } from "../support/project.ts";

test.each([
  ["a word of a line", "content/pools/harbour/en.md", "Mind my rock", "Mind my stone"],
  ["a new line above many others", "content/pools/pet/cat.md", "\n- ", "\n- Meo.\n- "],
  ["a word of a guide", "content/tone/garden.md", "two are noise", "two are clutter"],
])("%s makes a small diff of the book", async (_, file, from, to) => {
  const site = showcase();
  const book = async () => {
    expect((await site.run("docs")).status).toBe(0);
    return site.read("generated/docs/index.html");
  };
  const before = await book();
  site.edit(file, from, to);
  const patch = createPatch("index.html", before, await book(), "", "", { context: 3 });
  expect([patch.includes("@@"), patch.length < 5000], patch).toEqual([true, true]);
});

test("after init, git marks what is generated, and nothing else in its folder", async () => {
  const site = project({ "generated/mine.ts": "" });
  for (const command of ["init", "build", "docs"]) await site.run(command);
  const paths = Object.keys(site.tree("generated"));
  const git = (...args) => execFileSync("git", args, { cwd: site.root, encoding: "utf8" });
  git("init", "--quiet");
  expect(git("check-attr", "linguist-generated", ...paths).match(/^.*(?=: unspecified)/gm)).toEqual([
    "generated/.gitattributes: linguist-generated",
    "generated/mine.ts: linguist-generated",
  ]);
  expect(paths).toContain("generated/docs/index.html");
});
