import type { RootContent } from "mdast";
import type { Report } from "../../diagnostics/finding.ts";
import { lineEnd, restOfLine, type Source } from "../../diagnostics/source.ts";
import { countMarkup, LIMITS, linesFit, markupFits, reportLimit } from "../text/limits.ts";
import { parseMarkdown } from "./remark.ts";
import { rangeOfNode } from "./render.ts";

/** A top-level node, and what to add to its offsets to place it in the source. */
export interface PlacedNode {
  readonly node: RootContent;
  readonly shift: number;
}

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/gy;
const WINDOW = 4_000;

/** Refuses the shapes that make remark crawl or overflow its stack, before it sees them. */
export function proseFits(source: Source, start: number, report: Report): boolean {
  const { text } = source;
  if (text.length - start > LIMITS.proseLength) {
    return reportLimit(
      report,
      restOfLine(source, start),
      "this document has too many characters",
      LIMITS.proseLength,
      "Split it.",
    );
  }
  if (!linesFit(source, report)) return false;
  let fence: string | undefined;
  let markup = 0;
  let lines = 0;
  let items = 0;
  for (let at = start; at < text.length; at = lineEnd(text, at) + 1) {
    const span = restOfLine(source, at);
    const line = text.slice(at, span.end);
    const ticks = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (ticks && (!fence || ticks.startsWith(fence))) fence = fence ? undefined : ticks;
    if (fence) continue;
    const containers = line.match(CONTAINER) ?? [];
    if (
      containers.length + containers.join("").replaceAll("\t", "    ").search(/\S/) / 2 > LIMITS.nesting &&
      /[^-* ]/.test(line)
    ) {
      return reportLimit(
        report,
        span,
        "lists or quotes are nested too deeply here",
        LIMITS.nesting,
        "Flatten them.",
      );
    }
    const isItem = containers.some((container) => !container.endsWith(">"));
    if (isItem && ++items > LIMITS.listItems)
      return reportLimit(
        report,
        span,
        "this document has too many list items",
        LIMITS.listItems,
        "Split it.",
      );
    const fresh = isItem || /^[\s>]*$|^ {0,3}#{1,6} /.test(line);
    if (fresh || line.startsWith("|")) markup = 0;
    lines = /^\s*>|\|/.test(line) ? lines + 1 : 0;
    if (lines > LIMITS.blockLines) {
      return reportLimit(
        report,
        span,
        "this table or block quote has too many lines",
        LIMITS.blockLines,
        "Break it up with blank lines.",
      );
    }
    if (!markupFits(span, line, markup, report)) return false;
    markup += countMarkup(line);
  }
  return true;
}

/** Where to resume so that the last block of a window, which the cut may have harmed, is read again whole. */
function takeComplete(nodes: RootContent[]): { complete: RootContent[]; resume: number } {
  const last = nodes.at(-1);
  const lineStartOf = (node: RootContent | undefined): number =>
    (node?.position?.start.offset ?? 0) - (node?.position?.start.column ?? 1) + 1;
  if (last?.type !== "list" || last.children.length < 2)
    return { complete: nodes.slice(0, -1), resume: lineStartOf(last) };
  return {
    complete: [...nodes.slice(0, -1), { ...last, children: last.children.slice(0, -1) }],
    resume: lineStartOf(last.children.at(-1)),
  };
}

/** The top-level nodes of a document, read a window at a time: remark needs 20 kB for each list item that it holds. */
export function* readProse(source: Source, start: number): Generator<PlacedNode> {
  const { text } = source;
  const labels = new Set(
    Array.from(text.matchAll(/^ {0,3}(\[[^[\]\n]+\]):/gm), (found) => found[1]?.toLowerCase()),
  );
  for (let from = start, size = WINDOW; from < text.length; ) {
    const to = lineEnd(text, from + size);
    const window = text.slice(from, to);
    // A link such as [text][label] is a link only if its definition is in sight.
    const used =
      labels.size > 0 && text.length - start > WINDOW ? new Set(window.match(/\[[^[\]\n]+\]/g)) : [];
    const definitions = [...used]
      .filter((label) => labels.has(label.toLowerCase()))
      .map((label) => `${label}: x\n`)
      .join("");
    const lead = definitions && `${definitions}\n`;
    const nodes = parseMarkdown(lead + window).children.filter(
      (node) => rangeOfNode(node, 0).start >= lead.length,
    );
    const { complete, resume } =
      to < text.length ? takeComplete(nodes) : { complete: nodes, resume: lead.length + window.length };
    for (const node of complete) yield { node, shift: from - lead.length };
    size = complete.length > 0 ? WINDOW : size * 4;
    if (complete.length > 0 || to >= text.length) from += resume - lead.length;
  }
}
