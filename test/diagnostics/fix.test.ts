import { expect, test } from "vitest";
import { onePool, ruleOf } from "../support/project.ts";

/** Makes the first fix of the only finding, as a program that reads the JSON would. */
async function mend(site) {
  const [{ fixes }, ...others] = await site.diagnostics();
  expect(others).toEqual([]);
  const [{ file, line, column, endColumn, text }] = fixes[0].edits;
  const lines = site.read(file).split("\n");
  lines[line - 1] = lines[line - 1].slice(0, column - 1) + text + lines[line - 1].slice(endColumn - 1);
  site.write({ [file]: lines.join("\n") });
  return { line: lines[line - 1], safe: fixes[0].safe, left: await site.found() };
}

test.each([
  ["maxLenght: 9", "- a", "maxLength: 9", false],
  ["axes: { e: [night, light] }", "## night, ligth\n- a", "## night, light", false],
  ["axes: { e: [nights, bright] }", "## bright, night\n- a", "## bright, nights", false],
  ['axes: { e: [a, calm] }\nsilent: { e: "clam" }', "## a\n- a", 'silent: { e: "calm" }', false],
  ["params: { name: {} }", "- 👩‍👩‍👧 {nmae}!", "- 👩‍👩‍👧 {name}!", false],
  [ruleOf("prefer: { avoid: utilize, use: use }"), "- We utilize it.", "- We use it.", false],
  ["", "•  Hello", "- Hello", true],
  ["", "-Hello", "- Hello", true],
  ["", "1.Hello", "1. Hello", true],
])("%j with %j is mended to %j", async (settings, body, line, safe) => {
  expect(await mend(onePool(settings, body))).toEqual({ line, safe, left: [] });
});

test("a name that resembles none has no fix, and every finding has its reason", async () => {
  const [finding] = await onePool("colour: red", "- a").diagnostics();
  expect([finding.fixes, finding.why]).toEqual([undefined, "A misspelt setting would do nothing."]);
});
