import type { Line } from "../../../runtime/deck.ts";
import type { BookPool } from "../model.ts";

export type State = "written" | "inherited" | "partial" | "silent";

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

function inFull(lines: readonly (string | Line)[]): Line[] {
  return lines.map((line) => (typeof line === "string" ? { text: line } : line));
}

/** The lines that are written in a cell, whether or not it says them. */
export function ownLines({ data, waiting }: BookPool, cell: number): Line[] {
  const entry = data.cells[cell] ?? [];
  return inFull(typeof entry === "number" ? (waiting[cell] ?? []) : entry);
}

/** The lines that a cell says. */
export function linesAt(pool: BookPool, cell: number): Line[] {
  return ownLines(pool, writerOf(pool, cell));
}

/** The book is made only from a build that passed, so no cell in it is thin or missing. */
export function stateAt(pool: BookPool, cell: number): State {
  if (writerOf(pool, cell) !== cell) return pool.waiting[cell] ? "partial" : "inherited";
  return linesAt(pool, cell).length > 0 ? "written" : "silent";
}

/** The attributes for a line written in this cell: its language, and a direction that follows its own letters. */
export function textAttributes(pool: BookPool, cell: number): { dir: string; lang: string } {
  const [stride, tags] = pool.data.langs;
  return { dir: "auto", lang: tags[Math.floor(cell / stride) % tags.length] ?? "" };
}
