import { lostLine } from "../../diagnostics/codes/lines.ts";
import { badWaiver } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { lineEnd, type Source, type Span } from "../../diagnostics/source.ts";
import { type Located, locate } from "../text/located.ts";
import { type Item, MARKER, readItem, skipComment } from "./item.ts";
import { readWaiver } from "./waivers.ts";

/**
 * The body of a pool or voice, read line by line: a markdown tree would turn `*sigh*` into emphasis
 * and `+ 5 XP` into a list, and lines must ship as typed.
 */
export type OutlineEntry =
  | Item
  | { readonly type: "heading"; readonly level: number; readonly title: Located }
  | { readonly type: "quote" | "prose"; readonly span: Span };

const ATX = /^ {0,3}(#{1,6})(?:\s+|$)/;
const UNDERLINE = /^ {0,3}(?:(=+)|-{2,})\s*$/;
const RULE = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;

function headingTitle(source: Source, start: number, line: string): Located {
  const bare = line.trimEnd();
  const comment = bare.endsWith("-->") ? bare.indexOf("<!--") : -1;
  const title = (comment === -1 ? bare : bare.slice(0, comment).trimEnd())
    .replace(/(?:^|\s)#+$/, "")
    .trimEnd();
  return locate(source, start + title.length - title.trimStart().length, start + title.length);
}

function fenceEnd(text: string, from: number, fence: string): number | undefined {
  const closing = new RegExp(`\\n {0,3}${fence[0]}{${fence.length},}[^\\S\\n]*(?=\\n|$)`, "g");
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : undefined;
}

export function readOutline(source: Source, bodyStart: number, report: Report): OutlineEntry[] {
  const { text } = source;
  const entries: OutlineEntry[] = [];

  function addNote(type: "quote" | "prose", start: number, end: number): void {
    const last = entries.at(-1);
    if (last?.type === type && type === "quote" && last.span.end + 1 === start) {
      entries[entries.length - 1] = { type, span: { ...last.span, end } };
    } else entries.push({ type, span: { source, start, end } });
  }

  function rejectWaiver(comment: Span): void {
    if (!readWaiver(comment, report)) return;
    const help = "Move it to the end of the line that it excuses.";
    report(badWaiver(comment, "this waiver is in no item, so it waives nothing", help));
  }

  /** Reads what starts at `start`, and gives the offset at which it ends. */
  function readEntry(start: number, end: number): number {
    const line = text.slice(start, end);
    if (MARKER.test(line)) {
      const { item, next } = readItem(source, start, report);
      entries.push(item);
      return next;
    }
    const content = line.trimStart();
    if (content === "" || RULE.test(line)) return end;
    const indent = start + line.length - content.length;
    if (content.startsWith("<!--")) {
      const close = skipComment(source, indent, false, report);
      if (close === undefined) return end;
      rejectWaiver({ source, start: indent, end: close });
      return close - 1;
    }
    const opening = ATX.exec(line);
    const fence = FENCE.exec(line)?.[1];
    const underline = UNDERLINE.exec(text.slice(end + 1, lineEnd(text, end + 1)));
    const comment = line.includes("<!--")
      ? /<!--.*?-->/.exec(line.replace(/`[^`]*`/g, (code) => " ".repeat(code.length)))
      : null;
    if (comment)
      rejectWaiver({ source, start: start + comment.index, end: start + comment.index + comment[0].length });
    if (opening) {
      const title = headingTitle(source, start + opening[0].length, line.slice(opening[0].length));
      entries.push({ type: "heading", level: opening[1]?.length ?? 1, title });
    } else if (content.startsWith(">")) addNote("quote", start, end);
    else if (fence) {
      const close = fenceEnd(text, end, fence);
      if (close !== undefined) addNote("prose", start, close);
      else
        report(
          lostLine(
            { source, start, end },
            "this code block is never closed",
            `Add a line with ${fence} where it ends.`,
          ),
        );
      return close ?? text.length;
    } else if (underline) {
      entries.push({
        type: "heading",
        level: underline[1] ? 1 : 2,
        title: headingTitle(source, start, line),
      });
      return lineEnd(text, end + 1);
    } else addNote("prose", start, end);
    return end;
  }

  for (let start = bodyStart; start < text.length; ) start = readEntry(start, lineEnd(text, start)) + 1;
  return entries;
}
