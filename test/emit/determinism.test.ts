import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { check } from "../../generator/index.ts";
import { CLI, onePool, project, ruleOf, showcase } from "../support/project.ts";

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

test("the same broken file gives the same error twice in one process", async () => {
  const { root } = onePool(ruleOf("ban: lazy"), "- *lazy* {x}", {
    "content/g.md": "---\nkind: tone-guide\nstatus: stable\n---\n",
  });
  const first = await check({ root });
  expect([first.diagnostics.length, await check({ root })]).toEqual([3, first]);
});
