import type { Line } from "../../../runtime/deck.ts";
import type { BookPool } from "../model.ts";

export type State = "written" | "inherited" | "silent";

export function groupAt({ axes }: BookPool, cell: number, position: number): number {
  const { stride = 1, labels = [""] } = axes[position] ?? {};
  return Math.floor(cell / stride) % labels.length;
}

export function labelsAt(pool: BookPool, cell: number): string[] {
  return pool.axes.map(({ labels }, position) => labels[groupAt(pool, cell, position)] ?? "");
}

export function nameAt(pool: BookPool, cell: number): string {
  return labelsAt(pool, cell).join(" / ") || pool.data.name;
}

/** The cell in which this one's lines are written. */
export function writerOf({ data }: BookPool, cell: number): number {
  const entry = data.cells[cell];
  return typeof entry === "number" ? entry : cell;
}

export function linesAt(pool: BookPool, cell: number): readonly string[] {
  const lines = pool.data.cells[writerOf(pool, cell)] as readonly (string | Line)[];
  return lines.map((line) => (typeof line === "string" ? line : line.text));
}

/** The book is made only from a build that passed, so no cell in it is thin or missing. */
export function stateAt(pool: BookPool, cell: number): State {
  return writerOf(pool, cell) !== cell ? "inherited" : linesAt(pool, cell).length > 0 ? "written" : "silent";
}

/** The attributes for a line: its language, and a direction that follows its own letters. */
export function textAttributes(pool: BookPool, cell: number): { dir: string; lang: string } {
  const { axis, tags } = pool.languages;
  return { dir: "auto", lang: tags[axis === -1 ? 0 : groupAt(pool, writerOf(pool, cell), axis)] ?? "" };
}
