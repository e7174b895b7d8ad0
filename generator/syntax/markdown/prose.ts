import type { RootContent } from "mdast";
import type { Report } from "../../diagnostics/finding.ts";
import { lineEnd, restOfLine, type Source } from "../../diagnostics/source.ts";
import { countMarkup, LIMITS, linesFit, markupFits, reportLimit } from "../text/limits.ts";
import { fenceAt } from "./fence.ts";
import type { Fenced } from "./front-matter.ts";
import { parseMarkdown, parseOpening } from "./remark.ts";
import { rangeOfNode } from "./render.ts";

/** A top-level node, and what to add to its offsets to place it in the source. */
export interface PlacedNode {
  readonly node: RootContent;
  readonly shift: number;
}

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/gy;
/** Front-matter in its usual form, which needs no parser to find. */
const PLAIN_MATTER = /^---\n(?:(?!---|\.\.\.)[^\n]*\n)*---(?=\n)/;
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
  let markup = 0;
  let lines = 0;
  let items = 0;
  for (let at = start; at < text.length; at = lineEnd(text, at) + 1) {
    const span = restOfLine(source, at);
    const line = text.slice(at, span.end);
    const fence = fenceAt(text, at);
    if (fence) {
      at = fence.end;
      continue;
    }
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

/** Where to resume so that the end of a window, which the cut may have harmed, is read again whole. */
function takeComplete(nodes: RootContent[]): { complete: RootContent[]; resume: number } {
  const lineStartOf = (node: RootContent | undefined): number =>
    (node?.position?.start.offset ?? 0) - (node?.position?.start.column ?? 1) + 1;
  const last = nodes.at(-1);
  if (last?.type === "list" && last.children.length > 1) {
    const complete = [...nodes.slice(0, -1), { ...last, children: last.children.slice(0, -1) }];
    return { complete, resume: lineStartOf(last.children.at(-1)) };
  }
  // With no empty line above it, or under indented code, a block may read differently on its own.
  const apart = nodes.findLastIndex((node, index) => {
    const above = nodes[index - 1];
    return (
      above && above.type !== "code" && (node.position?.start.line ?? 0) > (above.position?.end.line ?? 0) + 1
    );
  });
  return { complete: nodes.slice(0, Math.max(0, apart)), resume: lineStartOf(nodes[apart]) };
}

export function labelsIn(node: RootContent): string[] {
  if (node.type === "definition") return [node.identifier];
  return "children" in node ? node.children.flatMap(labelsIn) : [];
}

export function* readWindows(
  text: string,
  start: number,
  labels: ReadonlySet<string>,
  step: number = WINDOW,
): Generator<PlacedNode> {
  const isDefined = (label: string): boolean => labels.has(label.replace(/\s+/g, " ").trim().toLowerCase());
  for (let from = start, size = step; from < text.length; ) {
    const to = lineEnd(text, from + size);
    const window = text.slice(from, to);
    // A link such as [text][label] is a link only if its definition is in sight.
    const used = [...new Set(window.match(/(?<=\[)[^[\]]+(?=\])/g))].filter(isDefined);
    const lead = used.map((label) => `[${label.replace(/\s+/g, " ")}]: x\n\n`).join("");
    const nodes = parseMarkdown(lead + window).children.slice(used.length);
    const { complete, resume } =
      to < text.length ? takeComplete(nodes) : { complete: nodes, resume: lead.length + window.length };
    for (const node of complete) yield { node, shift: from - lead.length };
    size = complete.length > 0 ? step : size * 4;
    if (complete.length > 0 || to >= text.length) from += resume - lead.length;
  }
}

/** The front-matter of a document that is not voicec's own. Give it only one that fits. */
export function findMatter(source: Source): Fenced {
  const plain = PLAIN_MATTER.exec(source.text)?.[0].length;
  if (plain && plain < LIMITS.frontMatterLength)
    return { yaml: { source, start: "---\n".length, end: plain - "---".length }, bodyStart: plain };
  const start = /^\s*(?=---|\+\+\+)/.exec(source.text)?.[0].length;
  // remark would look past Pandoc's closing dots for a line of dashes.
  const [text = ""] = start === undefined ? [] : source.text.split(/(?<=\n\.\.\.)[ \t]*\n/, 1);
  for (let end = 0; start !== undefined && end < Math.min(text.length, LIMITS.frontMatterLength); ) {
    end = lineEnd(text, end * 4 + 200);
    const node = parseOpening(text.slice(start, end));
    if (!node || !["yaml", "toml"].includes(node.type)) continue;
    const bodyStart = rangeOfNode(node, start).end;
    const yaml = { source, start: lineEnd(text, start) + 1, end: text.lastIndexOf("\n", bodyStart - 1) + 1 };
    return node.type === "yaml" ? { yaml, bodyStart } : { bodyStart };
  }
  return { bodyStart: 0 };
}

/**
 * The top-level nodes of a document, read `step` characters at a time, which spares remark much time and memory.
 * A long list may come in several parts. `pnpm bench shortcuts` measures this, and a property test holds it to one whole parse.
 */
export function readProse({ text }: Source, start: number, step: number = WINDOW): Generator<PlacedNode> {
  const labels = new Set<string>();
  if (text.length - start > step && text.includes("]:")) {
    for (const { node } of readWindows(text, start, new Set(), step))
      for (const label of labelsIn(node)) labels.add(label);
  }
  return readWindows(text, start, labels, step);
}
