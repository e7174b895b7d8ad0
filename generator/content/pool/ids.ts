import { linesOf, localesOf } from "./grid.ts";
import type { Line, Pool } from "./model.ts";
import type { Edit } from "../../diagnostics/fix.ts";

// No vowels, so that no id spells a word, and no letter that a spreadsheet would take for an exponent.
const LETTERS = "bcdfghjkmnpqrstvwxz";
const SIGNS = `${LETTERS}23456789`;
const LENGTH = 6;

function newId(taken: Set<string>, random: () => number): string {
  const from = (signs: string): string => signs.charAt(Math.floor(random() * signs.length));
  const id = from(LETTERS) + Array.from({ length: LENGTH - 1 }, () => from(SIGNS)).join("");
  if (taken.has(id)) return newId(taken, random);
  taken.add(id);
  return id;
}

/** The edit that puts an attribute first among a line's attributes. */
export function addAttribute(line: Line, attribute: string): Edit {
  const { block } = line.attributes;
  const at = block ? block.start + 1 : Math.max(line.end, line.jsonSpan?.end ?? 0);
  return {
    span: { source: line.source, start: at, end: at },
    text: block ? `${attribute} ` : ` {${attribute}}`,
  };
}

/** Gives an id to each line of one locale that has none. No new id is one that any locale uses, so none pairs two lines. */
export function addIds(pool: Pool, locale: number, random: () => number): Edit[] {
  const taken = new Set(linesOf(pool).flatMap(({ attributes }) => attributes.id?.text ?? []));
  return linesOf({ passages: pool.passages.filter((passage) => localesOf(pool, passage).includes(locale)) })
    .filter(({ attributes }) => !attributes.id)
    .map((line) => addAttribute(line, `#${newId(taken, random)}`));
}
