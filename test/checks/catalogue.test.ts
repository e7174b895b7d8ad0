import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHECKS, findCheck } from "../../generator/checks/catalogue.ts";
import { filesOf } from "../../generator/checks/check.ts";
import { project, REPO } from "../support/project.ts";

describe.each(CHECKS)("$id", ({ id, fails, passes, command = ["check"] }) => {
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

test("every id that the compiler raises is in the catalogue", () => {
  const files = readdirSync(join(REPO, "generator"), { recursive: true }).filter((path) =>
    path.endsWith(".ts"),
  );
  const raised = files.flatMap((path) =>
    [...readFileSync(join(REPO, "generator", path), "utf8").matchAll(/\brule: "([\w-]+)"/g)].map(
      (found) => found[1],
    ),
  );
  expect(raised.length).toBeGreaterThan(30);
  expect(raised.filter((id) => !findCheck(id))).toEqual([]);
});

test("what a writer reads, for each check", async () => {
  let page = "";
  for (const { fails, command = ["check"] } of CHECKS)
    page += (await project(filesOf(fails)).run(...command)).all.split("\n\n")[0].concat("\n\n");
  await expect(page).toMatchFileSnapshot("../snapshots/findings.txt");
});
