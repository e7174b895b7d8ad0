import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { onePool, project, REPO, showcase } from "../support/project.ts";

describe("coverage --stub", () => {
  test("appends a new event's headings to each species' file, once", async () => {
    const site = showcase().edit("content/pools/pet/index.md", "night, ", "night, rain, ");
    const before = site.read("content/pools/pet/cat.md");
    await site.run("coverage", "--stub");
    await site.run("coverage", "--stub");
    expect(site.read("content/pools/pet/cat.md")).toBe(
      before + ["low", "mid", "high"].map((tier) => `\n## ${tier}\n\n### rain\n`).join(""),
    );
    expect(site.read("content/pools/pet/dog.md").match(/### rain/g)).toHaveLength(3);
    expect(await site.found()).toEqual(["missing-cell: rain"]);
  });

  test("keeps the file's line ends and top level, and spells out what is ambiguous", async () => {
    const text =
      "---\r\nkind: pool\r\nvariants: 1\r\naxes: { a: [x, y], b: [y] }\r\n---\r\n# T\r\n# x\r\n## y\r\n- l";
    const site = project({ "content/p.md": text });
    await site.run("coverage", "p", "--stub");
    expect(site.read("content/p.md")).toBe(`${text}\r\n\r\n# a: y\r\n\r\n## b: y\r\n`);
  });
});

test("say draws from a cell, or from several", async () => {
  const site = onePool(
    "axes: { t: { low: [1, 2] }, e: [a, b, c] }\nsilent: { e: c }\nparams: { n: {} }",
    "## low\n### a\n- x {n}\n- y\n### b\n- z",
  );
  const say = async (...args) => (await site.run("say", "p", ...args)).out.trim().split("\n").sort();
  expect(await say("2", "a")).toEqual(["x {n}", "y"]);
  expect(await say("e=a", "--param", "n=5", "-n", "4")).toEqual(["x 5", "x 5", "y", "y"]);
  expect(await say("low", "c")).toEqual(["(silent)"]);
  expect(await say("--seed", "1", "-n", "4")).toEqual([
    "low / a: x {n}",
    "low / a: y",
    "low / b: z",
    "low / b: z",
  ]);
  expect((await site.run("say", "p", "d")).status).toBe(2);
});

test("the schemas accept the showcase, and refuse mistakes", async () => {
  const site = showcase();
  const validator = async (kind) =>
    new Ajv({ strict: false }).compile(JSON.parse((await site.run("schema", kind)).out));
  const files = readdirSync(join(REPO, "content"), { recursive: true }).filter((path) =>
    path.endsWith(".md"),
  );
  const settings = files.map((path) =>
    parse(readFileSync(join(REPO, "content", path), "utf8").split("---\n")[1]),
  );
  for (const each of settings) expect([each, (await validator(each.kind))(each)]).toEqual([each, true]);
  expect((await validator("config"))(parse(site.read("voicec.yaml")))).toBe(true);
  const pool = await validator("pool");
  expect(
    [{ variants: "many" }, { colour: 1 }, { rules: [{ id: "a" }] }].map((wrong) =>
      pool({ kind: "pool", ...wrong }),
    ),
  ).toEqual([false, false, false]);
  expect((await validator("persona"))({ kind: "persona", humor: { style: "slapstick" } })).toBe(false);
});
