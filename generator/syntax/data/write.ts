import { printableJson } from "../../diagnostics/printable.ts";
import { isObject, type Json } from "./tree.ts";

export function jsonString(text: string): string {
  return printableJson(text)
    .trimEnd()
    .replace(/[\ufeff\ufffe\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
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
export function yamlBlock(entries: Readonly<Record<string, Json | undefined>>, indent = ""): string {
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
