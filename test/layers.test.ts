import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { REPO } from "./support/project.ts";

const ROOT = join(REPO, "generator");
const LAYERS = [
  "runtime",
  "diagnostics",
  "syntax",
  "content",
  "checks",
  "emit",
  "compile.ts",
  "authoring",
  "host",
  "operations",
  "cli",
  "index.ts",
  "vite.ts",
];

const files = readdirSync(ROOT, { recursive: true }).filter((path) => path.endsWith(".ts"));
const specifiers = new Map(
  files.map((path) => [
    path,
    ts.preProcessFile(readFileSync(join(ROOT, path), "utf8")).importedFiles.map(({ fileName }) => fileName),
  ]),
);
const localImports = (path) =>
  specifiers
    .get(path)
    .filter((name) => name.startsWith("."))
    .map((name) => relative(ROOT, join(ROOT, dirname(path), name)));
const rank = (path) => LAYERS.indexOf(path.split(/[\\/]/)[0]);
const usersOf = (packages) =>
  files.filter((path) => specifiers.get(path).some((name) => packages.test(name)));

test("every file is in a layer, and imports only from that layer or those before it", () => {
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((path) => rank(path) === -1)).toEqual([]);
  expect(
    files.flatMap((path) =>
      localImports(path)
        .filter((target) => rank(target) === -1 || rank(target) > rank(path))
        .map((target) => `${path} → ${target}`),
    ),
  ).toEqual([]);
});

test("no file is part of a cycle, even by types or a lazy import", () => {
  const left = new Set(files);
  for (let size = -1; size !== left.size; ) {
    size = left.size;
    for (const path of left) if (!localImports(path).some((target) => left.has(target))) left.delete(path);
  }
  expect([...left]).toEqual([]);
});

test("packages stay in their layers", () => {
  expect(usersOf(/^[^.]/).filter((path) => rank(path) === 0)).toEqual([]);
  expect(
    usersOf(/^(?:unified|remark|mdast|micromark|yaml)/).filter((path) => LAYERS[rank(path)] !== "syntax"),
  ).toEqual([]);
  expect(usersOf(/^node:(?!path|util)/).filter((path) => rank(path) < LAYERS.indexOf("host"))).toEqual([]);
});
