import { lostLine, unknownHeading } from "../../diagnostics/codes/lines.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf, type Span, textOf } from "../../diagnostics/source.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { type Block, type ListItem, oneLine } from "../../syntax/markdown/blocks.ts";
import { commentsIn } from "../../syntax/markdown/comments.ts";
import { MARKER, RULE } from "../../syntax/markdown/item.ts";
import { rejectInstruction } from "../../syntax/markdown/waivers.ts";
import type { Layout } from "./layout.ts";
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

function asTyped(blocks: readonly Block[]): string {
  return blocks
    .map((block) => withoutComments(block.span).replace(/[ \t]+$/gm, ""))
    .filter(Boolean)
    .join("\n\n");
}

/** A bullet as typed, on one line. Those that are nested in it follow, each on a line of its own. */
function itemText({ span, blocks }: ListItem): string {
  const nested = blocks.slice(1).filter((block) => block.type === "list");
  const own = blocks.filter((block) => !nested.some((list) => list === block));
  const text = nested.length === 0 ? withoutComments(span).replace(MARKER, "") : asTyped(own);
  const inner = nested.flatMap(({ items, ordered }) =>
    itemsText(items).map((item, index) => withMarker(item, ordered ? `${index + 1}. ` : "- ")),
  );
  return [oneLine(text), ...inner].join("\n").trim();
}

function itemsText(items: readonly ListItem[]): string[] {
  return items.map(itemText).filter(Boolean);
}

/** An item as markdown, with its further lines indented under its first. */
export function withMarker(item: string, marker = "- "): string {
  return marker + item.replaceAll("\n", `\n${" ".repeat(marker.length)}`);
}

/** The prose and the lists among some blocks, as typed. */
export function layoutOf(blocks: readonly Block[]): Layout {
  const runs: Block[][] = [];
  for (const block of blocks.filter((each) => each.type === "list" || isNote(each))) {
    const run = runs.at(-1);
    if (run?.[0] && isNote(run[0]) === isNote(block)) run.push(block);
    else runs.push([block]);
  }
  return runs
    .map((run) =>
      run.some(isNote)
        ? asTyped(run)
        : run.flatMap((list) => (list.type === "list" ? itemsText(list.items) : [])),
    )
    .filter((run) => run.length > 0);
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
    if (block.type === "paragraph" && /^\s*<!--(?![\s\S]*-->)/.test(textOf(block.span)))
      report(
        lostLine(
          firstLineOf(block.span),
          "this comment is never closed, so all that follows it goes into the prompt as it stands",
          "End it with -->.",
          { severity: "warning" },
        ),
      );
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
    about: asTyped(about.filter((block) => block.type === "list" || isNote(block))),
    sections,
  };
}
