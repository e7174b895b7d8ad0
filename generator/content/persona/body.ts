import { lostLine, unknownHeading } from "../../diagnostics/codes/lines.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { type Span, textOf } from "../../diagnostics/source.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { type Block, type ListItem, oneLine } from "../../syntax/markdown/blocks.ts";
import { commentsIn } from "../../syntax/markdown/comments.ts";
import { MARKER, RULE } from "../../syntax/markdown/item.ts";
import { rejectInstruction } from "../../syntax/markdown/waivers.ts";
import { SHELVES, type ShelfName, shelfCalled } from "./model.ts";

/** A shelf's heading, and the blocks under it. */
export interface ShelfSection {
  readonly shelf: ShelfName;
  readonly heading: Span;
  readonly blocks: Block[];
}

export interface PersonaBody {
  readonly title: string | undefined;
  readonly about: string;
  readonly sections: readonly ShelfSection[];
}

function withoutComments(span: Span): string {
  let text = "";
  let at = span.start;
  for (const { start, end } of commentsIn(span)) {
    text += span.source.text.slice(at, start).replace(/[ \t]+$/, "");
    at = end;
  }
  return (text + span.source.text.slice(at, span.end)).trim();
}

export function isNote(block: Block): boolean {
  return block.type !== "list" && block.type !== "comment" && !RULE.test(textOf(block.span));
}

/** The prose among some blocks, as typed. */
export function notesIn(blocks: readonly Block[]): string {
  return blocks
    .filter(isNote)
    .map((block) => withoutComments(block.span).replace(/[ \t]+$/gm, ""))
    .filter(Boolean)
    .join("\n\n");
}

/** The bullets among some blocks, as typed. One that is nested follows its parent. */
export function itemsIn(blocks: readonly Block[]): string[] {
  const ownText = ({ span, blocks: inside }: ListItem): string => {
    const own = inside.filter((block) => block.type !== "list" || block.span.start === inside[0]?.span.start);
    const text =
      own.length === inside.length
        ? withoutComments(span).replace(MARKER, "")
        : own.map((block) => withoutComments(block.span)).join(" ");
    return oneLine(text.trim());
  };
  return blocks
    .flatMap((block) => (block.type === "list" ? block.items : []))
    .flatMap((item) => [ownText(item), ...itemsIn(item.blocks.slice(1))])
    .filter(Boolean);
}

export function readBody(blocks: readonly Block[], report: Report): PersonaBody {
  const sections: ShelfSection[] = [];
  const about: Block[] = [];
  let into = about;
  let level = Number.POSITIVE_INFINITY;
  let title: string | undefined;
  for (const block of blocks) {
    for (const comment of block.type === "code" ? [] : commentsIn(block.span))
      rejectInstruction(comment, "A persona takes no such comment, so remove it.", report);
    const shelf = block.type === "heading" ? shelfCalled(block.text.text) : undefined;
    if (block.type !== "heading" || (!shelf && block.level > level)) {
      if (block.type === "paragraph" && /^#{2,}\p{L}|^[•◦▪]/mu.test(textOf(block.span))) {
        report(
          lostLine(
            block.text,
            "this looks like a heading or a bullet, but reads as prose",
            'Write "## " before a shelf, and "- " before an item.',
          ),
        );
      }
      const field =
        block.type === "paragraph" && into === sections.at(-1)?.blocks
          ? /^(tone_primary|tone_secondary|style|frequency|age) ?:/i.exec(block.text.text)?.[1]
          : undefined;
      if (
        field &&
        /^(?:voice|humor|appearance)$/.test(sections.at(-1)?.shelf ?? "") &&
        !/\s.*\s.*\s/.test(textOf(block.span))
      ) {
        report(
          lostLine(
            block.span,
            `this is prose, so it does not set ${quote(field)}`,
            "Move it to the front-matter, under its shelf.",
          ),
        );
      }
      into.push(block);
    } else if (!shelf && block.level === 1 && title === undefined && sections.length === 0)
      title = block.text.text;
    else {
      into = [];
      level = block.level;
      if (shelf) sections.push({ shelf, heading: block.span, blocks: into });
      else
        report(
          unknownHeading(
            block.text,
            `the heading ${quote(block.text.text)} names no shelf`,
            suggest(block.text.text, SHELVES),
            { why: "Text under it would be on no shelf, and so be lost." },
          ),
        );
    }
  }
  return {
    title,
    about: about
      .filter((block) => block.type !== "comment")
      .map((block) => textOf(block.span))
      .join("\n\n"),
    sections,
  };
}
