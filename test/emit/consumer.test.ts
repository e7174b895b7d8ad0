import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { onePool, poolFile, showcase } from "../support/project.ts";
import { BUNDLER, tsc, typeErrors } from "../support/types.ts";

const SETTINGS = `axes:
  species: [dog, cat]
  tier: { low: [1, 2], high: [3] }
  event: [morning, visit, quiet]
silent: [{ event: quiet }, { species: cat, tier: high }]
params:
  friend: { when: { event: visit, species: dog } }
  days: { type: number, when: { tier: high, event: visit } }
  name: { optional: true }`;
const BODY = "## morning, visit\n### dog\n#### low, high\n- a\n### cat\n#### low\n- b";

const APP = `
import { createPPicker, getPLine, getPPool, type PEvent, type PSpecies, type PTier, pAxes } from "./generated/pools/p.js";
import { getBareLine } from "./generated/pools/bare.js";
import { getOddLine } from "./generated/pools/odd.js";
declare const event: PEvent;
declare const species: PSpecies;
declare const tier: PTier;
export const sure: string[] = [
  getPLine("dog", 1, "morning"),
  getPLine("cat", 2, "visit"),
  getPLine("dog", tier, "morning", { name: undefined, friend: "unused" }),
  getPLine("dog", 3, "visit", { friend: "Bơ", days: 2 }),
  createPPicker({ seed: 1, state: createPPicker().state() }).line("dog", 1, "morning"),
  getBareLine(),
  getOddLine("a", "b", "c", "d", { "first-name": "x" }),
  ...getPPool(species, tier, event),
];
export const maybe: string | null = getPLine(species, tier, event, { friend: "Bơ", days: 2 });
export const first: "dog" = pAxes.species[0];
// @ts-expect-error: not a species
getPLine("fox", 1, "morning");
// @ts-expect-error: apps pass values, not groups
getPLine("dog", "low", "morning");
// @ts-expect-error: friend is required
getPLine("dog", 1, "visit");
// @ts-expect-error: a union can reach the cell that needs friend
getPLine(species, 1, event, {});
// @ts-expect-error: the same through a picker
createPPicker().line("dog", 1, event);
// @ts-expect-error: unknown param
getPLine("dog", 1, "morning", { score: 1 });
// @ts-expect-error: unknown param beside a required one
getPLine("dog", 1, "visit", { friend: "Bơ", score: 1 });
// @ts-expect-error: a pool with no params takes none
getBareLine({ score: 1 });
// @ts-expect-error: days is a number
getPLine("dog", 3, "visit", { friend: "Bơ", days: "2" });
// @ts-expect-error: may be silent
export const silent: string = getPLine(species, tier, "morning");
`;

test.each([
  ["nodenext", {}],
  ["bundler", BUNDLER],
])("a strict consumer type-checks under %s, and wrong calls do not", async (_, options) => {
  const odd = "axes: { default: [a], values: [b], pool: [c], line: [d] }\nparams: { first-name: {} }";
  const site = onePool(SETTINGS, BODY, {
    "content/bare.md": poolFile("", "- x"),
    "content/odd.md": poolFile(odd, "## a\n### b\n#### c\n##### d\n- x"),
  });
  expect((await site.run("build")).status).toBe(0);
  expect(typeErrors(site, APP, options)).toEqual([]);
});

test.each(["typescript-5.9", "typescript"])(
  "%s checks calls to a pool of 200 params that each have a `when`",
  async (compiler) => {
    const numbers = [...Array(200).keys()];
    const site = onePool(
      `axes: { event: [none, ${numbers.map((n) => `e${n}`)}] }\nparams:\n${numbers.map((n) => `  p${n}: { when: { event: e${n} } }`).join("\n")}`,
      `## none\n- a\n${numbers.map((n) => `## e${n}\n- {p${n}}`).join("\n")}`,
      {
        "tsconfig.json": JSON.stringify({
          compilerOptions: { strict: true, noEmit: true, types: [], target: "es2022", module: "preserve" },
          files: ["app.ts"],
        }),
        "app.ts": `import { createPPicker, getPLine, type PEvent } from "./generated/pools/p.js";
        declare const any: PEvent;
        declare const two: "e1" | "e2";
        getPLine("none");
        getPLine("e199", { p199: "a" });
        getPLine(two, { p1: "a", p2: "b", p3: "unused" });
        getPLine(any, { ${numbers.map((n) => `p${n}: "a"`)} });
        createPPicker().line("e7", { p7: "a" });
        // @ts-expect-error: p199 is required
        getPLine("e199");
        // @ts-expect-error: it is another event's param
        getPLine("e199", { p198: "a" });
        // @ts-expect-error: the union also reaches p2
        getPLine(two, { p1: "a" });
        // @ts-expect-error: the last param is missing
        getPLine(any, { ${numbers.slice(0, -1).map((n) => `p${n}: "a"`)} });
        // @ts-expect-error: p7 is a string
        createPPicker().line("e7", { p7: 7 });
        // @ts-expect-error: unknown param
        getPLine("e7", { p7: "a", p200: "b" });`,
      },
    );
    expect(await site.found("build")).toEqual([]);
    expect(tsc(compiler, site)).toBe("");
  },
);

const bundle = (site, app) => site.write({ "app.ts": app }).minified("app.ts");

test("a whole one-line pool, with its runtime, is at most 1.5 KB minified and gzipped", async () => {
  const site = onePool("", "- x");
  await site.run("build");
  expect(gzipSync(bundle(site, 'export * from "./generated/pools/p.js";')).length).toBeLessThanOrEqual(1500);
});

test("pools that the app does not import stay out of its bundle", () => {
  const code = bundle(
    showcase(),
    'import { getToastLine } from "./generated/pools/toast.ts"; said(getToastLine("fr", "streak", { days: 3 }));',
  );
  const said = [];
  new Function("said", code)((line) => said.push(line));
  expect(said).toEqual([expect.stringContaining("3 days")]);
  expect(code).not.toMatch(/Sếp|Segmenter/);
});
