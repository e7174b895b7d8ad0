import fc from "fast-check";
import { expect, test } from "vitest";
import {
  comment,
  doc,
  identifier,
  importAll,
  interpolated,
  literal,
  printModule,
  ts,
} from "../../generator/emit/typescript.ts";

const text = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 2 }),
      fc.constantFrom(...'`$\\{}"\n\r\u2028', "*/", "${", "__proto__"),
    ),
  )
  .map((parts) => parts.join(""));

test("any text stays text in a literal, a key, a template and a comment", () => {
  fc.assert(
    fc.property(text, text, (a, b) => {
      const code = ts`
        ${doc(a, b)}
        ${comment(a)}
        return [${literal({ [a]: b })}, ${interpolated([a, b, ts`1`, b])}];`;
      expect(new Function(code.text)()).toEqual([{ [a]: b }, `${a}${b}1${b}`]);
    }),
  );
});

test("a name that is no identifier is refused, and a keyword is set apart", () => {
  expect(() => identifier("a; b")).toThrow("not an identifier");
  expect([identifier("class").text, identifier("a", ["a"]).text]).toEqual(["class_", "a_"]);
});

test("a module imports what it prints, once, and indents what it nests", () => {
  const [used, unused] = [importAll("used", "./used"), importAll("unused", "./unused")];
  const body = ts`
    if (${used}.a) {
      ${[ts`${used}.b();`, false, ts`c();`]}
      ${false && unused}
    }`;
  expect(
    printModule("a.md", { importExtension: "js" }, body, undefined, ts`d();`).split("\n").slice(1),
  ).toEqual([
    'import * as used from "./used.js";',
    "",
    "if (used.a) {",
    "  used.b();",
    "  c();",
    "}",
    "",
    "d();",
    "",
  ]);
});
