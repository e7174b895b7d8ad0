import type { Report } from "../../diagnostics/finding.ts";
import { compareText } from "../../diagnostics/source.ts";
import { fillSheet, type Sheet } from "./body.ts";
import { cellsIn, countCells, groupIndex } from "./grid.ts";
import type { Axis, Cell, Fallback, Pool, PoolFile } from "./model.ts";
import type { LinesDocument, PoolDocument } from "./read.ts";
import { readSelector } from "./selector.ts";

/** The cell that would lend its lines to `cell`, written or not. */
export function fallbackOf(pool: Pick<Pool, "axes" | "cells">, fallback: Fallback, cell: Cell): Cell {
  const axis = pool.axes[fallback.axis] as Axis;
  return pool.cells[cell.index + (fallback.group - groupIndex(axis, cell.index)) * axis.stride] as Cell;
}

function lend(sheet: Sheet, fallback: Fallback): void {
  for (const cell of sheet.cells) {
    const lender = fallbackOf(sheet, fallback, cell);
    if (cell.silent || cell.lines.length > 0 || lender.silent || lender.lines.length === 0) continue;
    cell.lender = lender;
    lender.borrowers ??= [];
    lender.borrowers.push(cell);
  }
}

/** Joins a pool's files into one grid. `incomplete` says that one more could not be read. */
export function assemblePool(
  document: PoolDocument,
  extras: readonly LinesDocument[],
  incomplete: boolean,
  report: Report,
): Pool {
  const { source, outline, ...declared } = document;
  const { axes } = declared;
  const doubted = new Set(declared.doubted);
  if (incomplete) doubted.add("lines");
  const cells = Array.from(
    { length: countCells(axes) },
    (_, index): Cell => ({ index, lines: [], silent: false }),
  );
  const sheet: Sheet = { axes, cells, passages: [], notes: [] };
  for (const { selection } of declared.silent)
    for (const index of cellsIn(axes, selection)) (cells[index] as Cell).silent = true;

  const files: PoolFile[] = [];
  let title: string | undefined;
  for (const file of [{ source, outline, when: undefined }, ...extras].sort((a, b) =>
    compareText(a.source.path, b.source.path),
  )) {
    const pinned = readSelector(file.when, axes, report);
    if (!pinned) {
      doubted.add("lines");
      continue;
    }
    const own = fillSheet(sheet, file.outline, pinned, report);
    if (file.source === source) title = own;
    files[file.source === source ? "unshift" : "push"]({ source: file.source, pinned });
  }
  if (declared.fallback) lend(sheet, declared.fallback);
  return { ...declared, ...sheet, title, files, doubted };
}
