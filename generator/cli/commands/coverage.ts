import picocolors from "picocolors";
import { describeCell, describeCoverage, layOut, stateOf } from "../../content/pool/coverage.ts";
import type { Cell, Pool } from "../../content/pool/model.ts";
import { printableLine } from "../../diagnostics/printable.ts";
import { plural } from "../../diagnostics/wording.ts";
import { pick } from "../pick.ts";
import type { Session, Status } from "../session.ts";
import { alignColumns } from "../table.ts";

const COLUMNS = 6;
const TINTS = { written: "green", inherited: "cyan", silent: "dim", thin: "yellow", missing: "red" } as const;
const SHOWN_IN_GRID = ["missing-cell", "thin-cell"];

function grid(pool: Pool, color: boolean): string {
  const colors = picocolors.createColors(color);
  const { rowAxes, columns, rows } = layOut(pool, COLUMNS);
  const paint = (cell: Cell): string => colors[TINTS[stateOf(pool, cell)]](describeCell(pool, cell));
  const table = alignColumns([
    [...rowAxes.map((axis) => axis.name), ...columns].map((label) => colors.bold(printableLine(label))),
    ...rows.map(({ labels, cells }) => [...labels.map(printableLine), ...cells.map(paint)]),
  ]);
  const title = `${colors.bold(printableLine(pool.name))}: ${plural(pool.cells.length, "cell")} (${describeCoverage(pool)})`;
  return `${title}\n\n${table.map((row) => `  ${row}\n`).join("")}\n`;
}

export async function run(session: Session, _options: unknown, name: string | undefined): Promise<Status> {
  const analysis = session.open().analyse();
  const { pools } = analysis.project;
  const shown = name === undefined ? pools : [pick(pools, name, "pool", analysis)];
  const paths = new Set(shown.flatMap((pool) => pool.files.map((file) => file.source.path)));
  const findings = analysis.findings.filter(
    (finding) => name === undefined || paths.has(finding.span.source.path),
  );
  if (session.format !== "pretty") return session.report(findings);
  for (const pool of shown) session.speak(grid(pool, session.console.color));
  await session.report(findings.filter((finding) => !SHOWN_IN_GRID.includes(finding.rule)));
  return findings.length > 0 ? 1 : 0;
}
