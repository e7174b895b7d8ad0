import type { Report } from "../diagnostics/finding.ts";
import type { Source, Span } from "../diagnostics/source.ts";
import { ADDRESS } from "../runtime/markdown.ts";
import { parseForeignLine } from "./line/foreign.ts";
import { paramsIn } from "./line/pattern.ts";
import { blankOut } from "./line/wording.ts";
import { readWaiver, type Waiver } from "./markdown/waivers.ts";
import { GAP, type Located, TextBuilder } from "./text/located.ts";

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

/** A waiver in a language that has no such comments of its own. */
export const WAIVER = /<!--\s*voicec[^<>]*-->/g;

/** A bare address is a link target too, and a placeholder's name is never matched. */
function withoutNames(text: string): string {
  const unlinked = text.replace(ADDRESS, (found) => GAP.repeat(found.length));
  return blankOut(unlinked, paramsIn(parseForeignLine(unlinked)), GAP);
}

export class DraftBuilder {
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
