import { NAME } from "./parse.ts";
import type { Part, Pattern } from "./pattern.ts";

// %C3%A9 is an escaped URL and %s%d is printf: neither is a placeholder.
const NOT_PERCENT = "(?![0-9A-Fa-f]{2}%[0-9A-Fa-f]{2}|[sdf]%[sdf%]|[^\\p{L}_])(?<!%[0-9A-F]{2}%)";
const PLACEHOLDER = new RegExp(
  `\\{\\{ *(${NAME}) *\\}\\}|(?:\\$|(?<!\\d)%)?\\{(${NAME})\\}|%${NOT_PERCENT}(${NAME})%`,
  "gu",
);

/** Reads other tools' text, in which `{x}`, `{{x}}`, `%x%`, `%{x}` and `${x}` are placeholders and all else is words. */
export function parseForeignLine(line: string): Pattern {
  const parts: Part[] = [];
  const addText = (end: number): void => {
    const start = parts.at(-1)?.end ?? 0;
    if (end > start) parts.push({ type: "text", text: line.slice(start, end), start, end });
  };
  for (const { 0: found, 1: doubled, 2: single, 3: percent = "", index: start } of line.matchAll(
    PLACEHOLDER,
  )) {
    addText(start);
    parts.push({ type: "placeholder", name: doubled ?? single ?? percent, start, end: start + found.length });
  }
  addText(line.length);
  return parts;
}
