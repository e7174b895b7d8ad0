import { cellLabels } from "../content/pool/grid.ts";
import type { Pool } from "../content/pool/model.ts";
import { printableJson } from "../diagnostics/printable.ts";
import { positionAt } from "../diagnostics/source.ts";
import { writeCsv } from "../syntax/data/csv.ts";
import { guardCell } from "./cells.ts";

/** The last column. By it, an import knows that the lines are in voicec's syntax already. */
export const SOURCE_COLUMN = "voicec source";

/** The pool, each axis, the line and its place; a row for each written line of each cell. */
function toTable(pools: readonly Pool[]): { header: string[]; rows: string[][] } {
  const axes = [...new Set(pools.flatMap((pool) => pool.axes.map(({ name }) => name)))];
  const free = (name: string): string => (axes.includes(name) ? `(${name})` : name);
  const rows = pools.flatMap((pool) =>
    pool.cells.flatMap((cell) => {
      const labels = cellLabels(pool.axes, cell.index);
      const place = axes.map((name) => labels[pool.axes.findIndex((axis) => axis.name === name)] ?? "");
      return cell.lines.map(({ text, source, start }) => [
        pool.name,
        ...place,
        text,
        `${source.path}:${positionAt(source, start).line}`,
      ]);
    }),
  );
  return { header: [free("pool"), ...axes, free("text"), SOURCE_COLUMN], rows };
}

export function exportJson(pools: readonly Pool[]): string {
  const { header, rows } = toTable(pools);
  return printableJson(
    rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]]))),
  );
}

export function exportCsv(pools: readonly Pool[]): string {
  const { header, rows } = toTable(pools);
  const cells = rows.map((row) => row.map(guardCell));
  return writeCsv([header, ...cells]);
}
