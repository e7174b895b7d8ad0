/**
 * End-to-end cases. Each folder in test/cases holds:
 *
 *   project/       the input, which is copied to a scratch folder
 *   command        one command to a line, run in that folder: `voicec ARGS`, or `cat FILE` to show a file.
 *                  Put an argument with spaces in double quotes. A line that starts with `#` says what the case shows.
 *   expected.txt   each command, what it printed, its exit status, and the files that it added, changed or removed
 *
 * `pnpm test test/cases.test.ts -u` writes expected.txt. Read it before you commit it. `-t NAME` runs one case.
 */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, REPO } from "./support/project.ts";

const CASES = join(REPO, "test/cases");

/** The runtime, its pages and the marks for reviews are left out, as is the count of files written, so that a new file in it does not rewrite every case. */
function changes(before, after) {
  return Object.keys({ ...before, ...after })
    .filter(
      (path) => before[path] !== after[path] && !/\/runtime\/|\/docs\/ax-|\/\.gitattributes$/.test(path),
    )
    .sort()
    .map((path) => `[${path in before ? (path in after ? "changed" : "removed") : "added"} ${path}]\n`)
    .join("");
}

async function outcome(site, line) {
  const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replace(/^"(.*)"$/, "$1"));
  if (program === "cat") return site.read(args[0]);
  expect(program).toBe("voicec");
  const before = site.tree();
  const { all, status } = await site.run(...args);
  const printed = all.replaceAll(site.root, "<project>").replace(/wrote \d+ files/g, "wrote N files");
  return `${printed}[exit ${status}]\n${changes(before, site.tree())}`;
}

test.each(readdirSync(CASES))("%s", async (name) => {
  const site = project();
  cpSync(join(CASES, name, "project"), site.root, { recursive: true, verbatimSymlinks: true });
  const transcript = [];
  for (const line of readFileSync(join(CASES, name, "command"), "utf8").match(/^[^#\s].*/gm))
    transcript.push(`$ ${line}\n${await outcome(site, line)}`);
  await expect(transcript.join("\n")).toMatchFileSnapshot(join(CASES, name, "expected.txt"));
});
