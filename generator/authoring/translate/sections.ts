import { enterHeading } from "../../content/pool/heading.ts";
import type { Pool, PoolFile, Selection } from "../../content/pool/model.ts";
import { lineEnd, type Source } from "../../diagnostics/source.ts";
import { findFences } from "../../syntax/markdown/front-matter.ts";
import type { Item } from "../../syntax/markdown/item.ts";
import { readOutline } from "../../syntax/markdown/outline.ts";

/** A file, or what stands under one of its headings. */
export interface Section {
  readonly source: Source;
  /** 0 for a file. */
  readonly level: number;
  readonly selection: Selection;
  readonly items: Item[];
  /** The level at which a heading, added at its end, would stand directly under it. */
  childLevel: number | undefined;
  /** Where its last line ends, before any heading under it. */
  ownEnd: number | undefined;
  /** Where its last line ends, with all that is under it. */
  end: number;
}

function endOfTextBefore(text: string, offset: number): number {
  let end = offset;
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return lineEnd(text, end);
}

/** The sections of a file whose headings are all understood. */
export function sectionsOf({ axes }: Pool, { source, pinned }: PoolFile): Section[] {
  const { text } = source;
  const end = endOfTextBefore(text, text.length);
  const sections: Section[] = [];
  const open: Section[] = [];
  const enter = (level: number, selection: Selection): void => {
    const section = { source, level, selection, items: [], childLevel: undefined, ownEnd: undefined, end };
    sections.push(section);
    open.push(section);
  };
  enter(0, pinned);
  let hasTitle = false;
  for (const entry of readOutline(source, findFences(source)?.bodyStart ?? 0, () => {})) {
    const current = open.at(-1) as Section;
    if (entry.type === "item") current.items.push(entry);
    if (entry.type !== "heading") continue;
    if (entry.level === 1 && sections.length === 1 && !hasTitle) {
      hasTitle = true;
      continue;
    }
    current.ownEnd = endOfTextBefore(text, text.lastIndexOf("\n", entry.title.start) + 1);
    while ((open.at(-1) as Section).level >= entry.level) (open.pop() as Section).end = current.ownEnd;
    const parent = open.at(-1) as Section;
    parent.childLevel = entry.level;
    const selection = enterHeading(entry.title, axes, parent.selection, pinned, false);
    enter(entry.level, "rule" in selection ? axes.map(() => []) : selection);
  }
  return sections;
}
