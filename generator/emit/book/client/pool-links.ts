import { hash, type Line } from "../../../runtime/deck.ts";
import { linkTo } from "./address.ts";
import { labelsAt, type Pool } from "./cells.ts";

/** A line's name in an address. It outlives edits to other lines and, if it is an id, to this one. */
export function keyOf({ id, text }: Line): string {
  return id ?? `_${(hash(text) >>> 0).toString(36)}`;
}

/** A voice may have the name of a pool. */
export function addressName({ grid, isVoice }: Pool): string {
  return isVoice ? `${grid.name}.voice` : grid.name;
}

interface Within {
  readonly line?: Line | undefined;
  /** The search that is marked in the line. */
  readonly q?: string | undefined;
  /** The axes on which the grid shows only this cell's value. */
  readonly only?: readonly string[];
}

export function linkToCell(pool: Pool, cell: number, { line, q, only = [] }: Within = {}): string {
  return linkTo(
    ["pools", addressName(pool), ...labelsAt(pool, cell)],
    [["line", line && keyOf(line)], ["q", q], ...only.map((axis) => ["only", axis] as const)],
  );
}
