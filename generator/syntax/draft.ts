import type { Nodes } from "mdast";
import type { Report } from "../diagnostics/finding.ts";
import { lineEnd, type Source, type Span, textOf } from "../diagnostics/source.ts";
import type { FoundString } from "./data/strings.ts";
import { parseForeignLine } from "./line/parse.ts";
import { placeholdersIn } from "./line/pattern.ts";
import { blankOut } from "./line/wording.ts";
import { findFences } from "./markdown/front-matter.ts";
import { proseFits, readProse } from "./markdown/prose.ts";
import { GAP, rangeOfNode, renderInto } from "./markdown/render.ts";
import { readWaiver, type Waiver } from "./markdown/waivers.ts";
import { linesFit, markupFits } from "./text/limits.ts";
import { type Located, TextBuilder } from "./text/located.ts";

export interface Paragraph {
  readonly role: "prose" | "heading" | "item" | "cell";
  /** Its range in the draft's rendered text. */
  readonly from: number;
  readonly to: number;
  readonly span: Span;
}

/** A document as its reader sees it: paragraphs with a blank line between them, and no code, link targets or comments. */
export interface Draft {
  readonly rendered: Located;
  readonly paragraphs: readonly Paragraph[];
  /** Each waiver, with the paragraph that holds or follows it. */
  readonly waivers: readonly (Waiver & { readonly covers: Span | undefined })[];
  readonly frontMatter: Span | undefined;
  /** Whether its paragraphs are the separate strings of a data or source file. */
  readonly isStrings?: boolean;
}

const ADDRESS =
  /\b(?:https?:\/\/|www\.)[^\s<>]*[^\s<>.,;:!?)"'’”»]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;

const WAIVER = /<!--\s*voicec[^<>]*-->/g;

/** A bare address is a link target too, and a placeholder's name is never matched. */
function withoutNames(text: string): string {
  const unlinked = text.replace(ADDRESS, (found) => GAP.repeat(found.length));
  return blankOut(unlinked, placeholdersIn(parseForeignLine(unlinked)), GAP);
}

class DraftBuilder {
  private readonly builder = new TextBuilder();
  private readonly source: Source;
  private readonly report: Report;
  private readonly paragraphs: Paragraph[] = [];
  private readonly waivers: (Waiver & { covers: Span | undefined })[] = [];
  private placed = 0;

  constructor(source: Source, report: Report) {
    this.source = source;
    this.report = report;
  }

  readonly onComment = (start: number, end: number): void => {
    const waiver = readWaiver({ source: this.source, start, end }, this.report);
    if (waiver) this.waivers.push({ ...waiver, covers: undefined });
  };

  paragraph(
    role: Paragraph["role"],
    range: { start: number; end: number },
    render: (into: TextBuilder) => void,
  ): void {
    const own = new TextBuilder();
    render(own);
    if (own.text.trim() === "") return;
    if (this.paragraphs.length > 0) this.builder.add("\n\n", range.start, range.start);
    const span = { source: this.source, start: range.start, end: range.end };
    const from = this.builder.text.length;
    this.builder.append(own);
    this.paragraphs.push({ role, from, to: this.builder.text.length, span });
    for (const waiver of this.waivers.slice(this.placed)) waiver.covers = span;
    this.placed = this.waivers.length;
  }

  finish(frontMatter?: Span): Draft {
    const rendered = this.builder.located(this.source);
    return {
      rendered: { ...rendered, text: withoutNames(rendered.text) },
      paragraphs: this.paragraphs,
      waivers: this.waivers,
      frontMatter,
    };
  }
}

export function readMarkdownDraft(source: Source, report: Report): Draft | undefined {
  const fenced = findFences(source);
  // Two rules with prose between them are not front-matter, and that prose must be checked.
  const isSettings = fenced?.yaml && /^(?:\s*#.*\n)*\s*(?:["']?[\w.-]+["']?\s?:|$)/.test(textOf(fenced.yaml));
  const start = isSettings ? fenced.bodyStart : 0;
  if (!proseFits(source, start, report)) return undefined;
  const draft = new DraftBuilder(source, report);

  function visit(node: Nodes, shift: number, role: Paragraph["role"]): void {
    if (
      node.type === "paragraph" ||
      node.type === "html" ||
      node.type === "heading" ||
      node.type === "tableCell"
    ) {
      const own = node.type === "heading" ? "heading" : node.type === "tableCell" ? "cell" : role;
      draft.paragraph(own, rangeOfNode(node, shift), (into) =>
        renderInto(into, node, source.text, { code: "skip", shift, onComment: draft.onComment }),
      );
    } else if (node.type === "definition" && node.identifier.startsWith("^")) {
      // A footnote of one word reads as a link definition.
      const range = rangeOfNode(node, shift);
      const from = source.text.indexOf("]:", range.start) + 2;
      draft.paragraph(role, range, (into) => into.add(source.text.slice(from, range.end), from));
    } else if ("children" in node)
      for (const child of node.children) visit(child, shift, node.type === "listItem" ? "item" : role);
  }
  for (const { node, shift } of readProse(source, start)) visit(node, shift, "prose");
  return draft.finish(isSettings ? fenced.yaml : undefined);
}

/** Plain text is read as it stands, but for comments, which is how it can hold a waiver. */
export function readPlainDraft(source: Source, report: Report): Draft | undefined {
  if (!linesFit(source, report)) return undefined;
  const draft = new DraftBuilder(source, report);
  for (const { 0: text, index: start } of source.text.matchAll(
    /\S.*(?:(?:[\u2028\u2029]|\n[^\S\n]*\S).*)*/g,
  )) {
    for (const comment of text.matchAll(WAIVER))
      draft.onComment(start + comment.index, start + comment.index + comment[0].length);
    draft.paragraph("prose", { start, end: start + text.length }, (into) =>
      into.addDecoded(text, start, WAIVER, () => ""),
    );
  }
  return draft.finish();
}

export function readHtmlDraft(source: Source, report: Report): Draft {
  const draft = new DraftBuilder(source, report);
  const { text } = source;
  const position = {
    start: { line: 1, column: 1, offset: 0 },
    end: { line: 1, column: 1, offset: text.length },
  };
  draft.paragraph("prose", { start: 0, end: text.length }, (into) =>
    renderInto(into, { type: "html", value: text, position }, text, {
      code: "skip",
      shift: 0,
      onComment: draft.onComment,
    }),
  );
  return draft.finish();
}

/** A waiver in a comment covers the string on its line, else the next one. */
export function toStringsDraft(
  source: Source,
  strings: readonly FoundString[],
  report: Report,
): Draft | undefined {
  if (!strings.every(({ span, builder }) => markupFits(span, builder.text, 0, report))) return undefined;
  const draft = new DraftBuilder(source, report);
  const comments = [...source.text.matchAll(WAIVER)].reverse();
  const takeComments = (before: number): void => {
    for (let next = comments.at(-1); next && next.index < before; next = comments.at(-1)) {
      draft.onComment(next.index, next.index + next[0].length);
      comments.pop();
    }
  };
  for (const { span, builder } of strings) {
    if (comments.length > 0) takeComments(lineEnd(source.text, span.end - 1));
    draft.paragraph("cell", span, (into) => into.append(builder));
  }
  takeComments(source.text.length);
  const { rendered, ...rest } = draft.finish();
  const text = rendered.text.replace(WAIVER, (found) => GAP.repeat(found.length));
  return { ...rest, rendered: { ...rendered, text }, isStrings: true };
}
