import { describe, expect, test } from "vitest";
import { CODES } from "../../generator/checks/catalogue.ts";
import { filesOf } from "../../generator/diagnostics/example.ts";
import { project } from "../support/project.ts";

describe.each(CODES.map((code) => ({ ...code })))("$id", ({ id, fails, passes, command = ["check"] }) => {
  test("its failing example raises it, and nothing else", async () => {
    const rules = (await project(filesOf(fails)).diagnostics(...command)).map((each) => each.rule);
    expect(new Set(rules)).toEqual(new Set([id]));
  });

  test("its passing example is clean", async () => {
    const example = project(filesOf(passes));
    if (command.includes("--check")) await example.run("build");
    expect(await example.found(...command)).toEqual([]);
  });

  test("explain shows it", async () => {
    expect((await project().run("explain", id)).out).toMatch(/why: .+This fails:.+This passes:/s);
  });
});

test("what a writer reads, for each check", async () => {
  let page = "";
  for (const { fails, command = ["check"] } of CODES)
    page += (await project(filesOf(fails)).run(...command)).all.split("\n\n")[0].concat("\n\n");
  await expect(page).toMatchFileSnapshot("../snapshots/findings.txt");
});
