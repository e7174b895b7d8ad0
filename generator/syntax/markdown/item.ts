import { lostLine } from "../../diagnostics/codes/lines.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { lineEnd, restOfLine, type Source, type Span } from "../../diagnostics/source.ts";
import { type Located, TextBuilder } from "../text/located.ts";
import { readWaiver, type Waiver } from "./waivers.ts";

/** One list item of a pool or voice. Its text is the line that ships. */
export interface Item extends Located {
  readonly type: "item";
  readonly indent: number;
  readonly waivers: readonly Waiver[];
}

export const MARKER = /^([^\S\n]*)(?:[-*+]|\d{1,9}[.)])(?:[^\S\n]+|$)/;
export const PASTED_BULLET = /^\s*(?:[•◦▪▫●○■□‣⁃·・\uf0b7\uf0a7－＊]|[–—]\s)\s*/;
const JSON_SPAN = /^(`+) ?("(?:[^"\\]|\\.)*") ?\1(?=\s*$|\s*<!--)/;
const JSON_ESCAPE = /\\(?:u[0-9a-fA-F]{4}|.)/g;
const NO_WAIVERS: readonly Waiver[] = [];

function widthOf(indent: string): number {
  return indent.includes("\t") ? indent.replaceAll("\t", "    ").length : indent.length;
}

/** The string in a code span that holds one JSON string: the way to write what markdown cannot. */
export function readJsonSpan(
  text: string,
): { value: string | undefined; json: string; length: number } | undefined {
  const found = text.startsWith("`") ? JSON_SPAN.exec(text) : null;
  if (!found?.[2]) return undefined;
  let value: string | undefined;
  try {
    value = JSON.parse(found[2]) as string;
  } catch {
    value = undefined;
  }
  return { value, json: found[2], length: found[0].length };
}

/** The offset after the comment that opens at `start`. A forgotten `-->` would swallow lines, so it is reported. */
export function skipComment(
  source: Source,
  start: number,
  inItem: boolean,
  report: Report,
): number | undefined {
  const next = inItem ? /-->|<!--|\n[^\S\n]*(?:[-*+]|\d+[.)]|#+)\s/g : /-->|<!--/g;
  next.lastIndex = start + "<!--".length;
  if (next.exec(source.text)?.[0] === "-->") return next.lastIndex;
  report(
    lostLine(
      restOfLine(source, start),
      "this comment is never closed",
      'End it with -->. To say "<!--" in a line, write the line as `"a JSON string"`.',
    ),
  );
  return undefined;
}

/** Whether the line at `start` is indented text that carries on an item. */
function continues(text: string, start: number, indent: number): boolean {
  if (text[start] !== " " && text[start] !== "\t" && text[start] !== "\u00a0" && text[start] !== "\u3000")
    return false;
  const line = text.slice(start, lineEnd(text, start));
  const content = line.trimStart();
  const deeper = widthOf(line.slice(0, line.length - content.length)) > indent;
  return (
    deeper &&
    content !== "" &&
    !MARKER.test(line) &&
    !PASTED_BULLET.test(line) &&
    !/^(?:>|#{1,6}\s)/.test(content)
  );
}

/** Reads the item whose marker is on the line at `start`. `next` is the end of its last line. */
export function readItem(source: Source, start: number, report: Report): { item: Item; next: number } {
  const { text } = source;
  let end = lineEnd(text, start);
  const [marker = "", spaces = ""] = MARKER.exec(text.slice(start, end)) ?? [];
  const indent = widthOf(spaces);
  let at = start + marker.length;
  const first = text.slice(at, end).trimEnd();
  if (first !== "" && first[0] !== "`" && !first.includes("<!--") && !continues(text, end + 1, indent)) {
    return {
      item: {
        type: "item",
        source,
        start: at,
        end: at + first.length,
        text: first,
        indent,
        waivers: NO_WAIVERS,
      },
      next: end,
    };
  }

  const builder = new TextBuilder();
  const waivers: Waiver[] = [];
  const json = readJsonSpan(first);
  let gap: { text: string; start: number; end: number } | undefined;
  const addText = (from: number, to: number): void => {
    const raw = text.slice(from, to);
    const words = raw.trim();
    const lead = raw.length - raw.trimStart().length;
    if (lead > 0) gap ??= { text: raw.slice(0, lead), start: from, end: from + lead };
    if (words === "") return;
    if (gap && builder.text !== "") builder.add(gap.text, gap.start, gap.end);
    builder.add(words, from + lead);
    const tail = from + lead + words.length;
    gap = tail < to ? { text: text.slice(tail, to), start: tail, end: to } : undefined;
  };

  if (json?.value !== undefined) {
    const inside = at + first.indexOf('"') + 1;
    builder.addDecoded(
      json.json.slice(1, -1),
      inside,
      JSON_ESCAPE,
      (escaped) => JSON.parse(`"${escaped}"`) as string,
    );
    at += json.length;
  } else if (json) {
    const span: Span = { source, start: at, end: at + json.length };
    report(
      lostLine(
        span,
        "this code span is not a valid JSON string",
        "Write a backslash as \\\\, a line break as \\n and a tab as \\t.",
      ),
    );
  }
  for (;;) {
    const opener = text.slice(at, end).indexOf("<!--");
    const close = opener === -1 ? undefined : skipComment(source, at + opener, true, report);
    addText(at, opener === -1 ? end : at + opener);
    if (close !== undefined) {
      const waiver = readWaiver({ source, start: at + opener, end: close }, report);
      if (waiver) waivers.push(waiver);
      at = close;
    } else if (continues(text, end + 1, indent)) {
      gap = { text: " ", start: end, end: end + 1 };
      at = end + 1;
    } else break;
    end = lineEnd(text, at);
  }
  const located =
    builder.text === "" ? { source, start: start + spaces.length, end, text: "" } : builder.located(source);
  return { item: { type: "item", ...located, indent, waivers }, next: end };
}
