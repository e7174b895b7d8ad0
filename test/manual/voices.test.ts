import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { codeIn, follow } from "../support/manual.ts";
import { REPO } from "../support/project.ts";
import { tsc } from "../support/types.ts";

const PAGE = "docs/voices.md";
const AT_A_TERMINAL = ["--import", "data:text/javascript,process.stdout.isTTY=true;Date.now=()=>0"];

test("the manual's command-line tool type-checks, and speaks only at a terminal", async () => {
  const site = await follow(PAGE);
  expect(await site.found("build")).toEqual([]);
  const compilerOptions = {
    ...{ strict: true, noEmit: true, skipLibCheck: true, module: "preserve", target: "es2022" },
    ...{ types: ["node"], typeRoots: [join(REPO, "node_modules/@types")] },
  };
  site.write({ "tsconfig.json": JSON.stringify({ compilerOptions }), "two/a": "", "two/b": "" });
  expect(tsc("typescript", site)).toBe("");

  const outfile = site.path("count.mjs");
  buildSync({ entryPoints: [site.path("count.ts")], outfile, bundle: true, format: "esm", platform: "node" });
  const count = (flags, ...args) =>
    execFileSync(process.execPath, [...flags, outfile, ...args], {
      cwd: site.root,
      env: {},
      encoding: "utf8",
    });
  mkdirSync(site.path("none"));
  expect(count(AT_A_TERMINAL, "two")).toBe(`${codeIn(PAGE).find(({ lang }) => lang === "text").value}\n`);
  expect(count(AT_A_TERMINAL, "none")).toBe("Let's have a look.\nFiles: 0\nNothing to do. Enjoy it.\n");
  expect([count([], "two"), count(AT_A_TERMINAL, "two", "--quiet")]).toEqual(Array(2).fill("Files: 2\n"));
});
