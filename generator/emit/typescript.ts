import CodeBlockWriter from "code-block-writer";
import type { Config } from "../content/config.ts";
import { printable } from "../diagnostics/printable.ts";
import { notice } from "./header.ts";

// The one place where users' text is escaped for TypeScript.

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield`.split(
    /\s+/,
  ),
);

/** A string or number literal that is also safe inside an inline script element. */
export function literal(value: string | number): string {
  // Most lines need no escape, and testing for that is quicker than JSON.stringify.
  if (typeof value === "string" && !/[^ !#-;=-[\]-~\u00a0-\u2027\u3000-\ud7ff]/.test(value))
    return `"${value}"`;
  return printable(JSON.stringify(value)).replace(/<(?=\/script|!--)/gi, "\\u003c");
}

/** The parts of a line, as `splitLine` gives them, as a string or a template literal. */
export function template(parts: readonly string[], value: (name: string) => string): string {
  if (parts.length === 1) return literal(parts[0] ?? "");
  const text = (part: string): string =>
    literal(part)
      .slice(1, -1)
      .replace(/\\.|`|\$\{/g, (found) => (found === '\\"' ? '"' : found[0] === "\\" ? found : `\\${found}`));
  return `\`${parts.map((part, index) => (index % 2 ? `\${${value(part)}}` : text(part))).join("")}\``;
}

export function propertyKey(name: string): string {
  // In an object literal, a plain `__proto__` key would set the prototype.
  if (name === "__proto__") return `[${literal(name)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name);
}

/** An identifier that is no keyword and none of `taken`. */
export function freeIdentifier(name: string, taken: readonly string[]): string {
  return RESERVED.has(name) || taken.includes(name) ? `${name}_` : name;
}

export function commentText(text: string): string {
  // An "@" that starts a word would read as a tag, such as @deprecated or @ts-nocheck.
  return printable(text.replace(/\s+/g, " "))
    .replaceAll("*/", "*\\/")
    .replace(/(?<=^|[\s{])@/g, "\\@")
    .replace(/^[#<]/, "\\$&");
}

export function list(values: readonly (string | number)[]): string {
  return `[${values.map(literal).join(", ")}]`;
}

export function union(values: readonly (string | number)[]): string {
  return values.map(literal).join(" | ") || "never";
}

/** Plain data as an expression, on one line where that stays short. */
export function expression(value: unknown, indent = ""): string {
  if (typeof value === "string" || typeof value === "number") return literal(value);
  if (typeof value !== "object" || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => expression(item, inner))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : `${propertyKey(key)}: ${expression(item, inner)}`,
      );
  const flat = parts.join(", ");
  if (flat.length + indent.length < 90 && !flat.includes("\n"))
    return isList ? `[${flat}]` : flat ? `{ ${flat} }` : "{}";
  return `${isList ? "[" : "{"}\n${parts.map((part) => `${inner}${part},\n`).join("")}${indent}${isList ? "]" : "}"}`;
}

export function importPath(path: string, { importExtension }: Pick<Config, "importExtension">): string {
  return importExtension === "none" ? path : `${path}.${importExtension}`;
}

export function moduleHeader(from: string): string {
  return `// ${notice(commentText(from), "voicec build")}`;
}

/** A writer that has begun a generated module. */
export function startModule(from: string): CodeBlockWriter {
  return new CodeBlockWriter({ indentNumberOfSpaces: 2, newLine: "\n" }).writeLine(moduleHeader(from));
}

/** Writes a blank line and a JSDoc comment. The text must be escaped already. */
export function writeDoc(writer: CodeBlockWriter, ...lines: readonly string[]): CodeBlockWriter {
  writer.blankLineIfLastNot();
  if (lines.length === 1) return writer.writeLine(`/** ${lines[0]} */`);
  return writer.writeLine(["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n"));
}
