import { printableJson } from "../../diagnostics/printable.ts";
import { isObject, type Json } from "../data/tree.ts";
import { readJsonSpan } from "./item.ts";

// Writes content files so that the readers beside this file get the same text back.

function jsonString(text: string): string {
  return printableJson(text)
    .trimEnd()
    .replace(/[\ufeff\ufffe\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

export function jsonSpan(text: string): string {
  return `\`${jsonString(text).replaceAll("`", "\\u0060")}\``;
}

/** A line as it must stand after an item's marker. */
export function itemText(line: string): string {
  const fragile =
    line !== line.trim() || /[\p{Cc}\p{Cs}\u2028\u2029]|<!--|##\[/u.test(line) || readJsonSpan(line);
  return fragile ? jsonSpan(line) : line;
}

export function isPlainWord(text: string): boolean {
  return /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} _./'-]*[\p{L}\p{M}\p{N}])?$/u.test(text);
}

/** A value on one line. */
export function yamlFlow(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(yamlFlow).join(", ")}]`;
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${yamlFlow(key)}: ${yamlFlow(item)}`);
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  }
  if (typeof value !== "string") return String(value);
  return isPlainWord(value) && !/^(?:\d|(?:true|false|null|yes|no|on|off)$)/i.test(value)
    ? value
    : jsonString(value);
}

/** `key: value` lines. A value stays on its key's line while that is short. */
function yamlBlock(entries: Readonly<Record<string, Json | undefined>>, indent = ""): string {
  return Object.entries(entries)
    .map(([key, value]) => {
      if (value === undefined) return "";
      const head = `${indent}${yamlFlow(key)}:`;
      const flow = yamlFlow(value);
      const nested =
        isObject(value) && indent === "" && Object.values(value).some((item) => typeof item === "object");
      if (typeof value !== "object" || value === null || (!nested && head.length + flow.length < 100))
        return `${head} ${flow}\n`;
      if (Array.isArray(value))
        return `${head}\n${value.map((item) => `${indent}  - ${yamlFlow(item)}\n`).join("")}`;
      return `${head}\n${yamlBlock(value, `${indent}  `)}`;
    })
    .join("");
}

export function frontMatter(entries: Readonly<Record<string, Json | undefined>>): string {
  return `---\n${yamlBlock(entries)}---\n`;
}
