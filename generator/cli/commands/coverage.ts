import { resolve } from "node:path";
import picocolors from "picocolors";
import { stubMissingCells } from "../../authoring/stub.ts";
import { describeCell, describeCoverage, layOut, stateOf } from "../../content/pool/coverage.ts";
import type { Cell, Pool } from "../../content/pool/model.ts";
import { hasErrors } from "../../diagnostics/finding.ts";
import { printableLine } from "../../diagnostics/printable.ts";
import { plural } from "../../diagnostics/wording.ts";
import { bytesAfterEdit } from "../../host/resave.ts";
import { writeFiles } from "../../host/write.ts";
import { findingsIn, isGap, pick, pickPools } from "../../operations/pick.ts";
import type { Session, Status } from "../session.ts";
import { alignColumns } from "../table.ts";

const COLUMNS = 6;
const TINTS = { written: "green", inherited: "cyan", silent: "dim", thin: "yellow", missing: "red" } as const;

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

async function stub(session: Session, pools: readonly Pool[]): Promise<Status> {
  const stubs = pools.flatMap(stubMissingCells);
  const files = stubs.map(({ before, after }) => [resolve(session.root, after.path), before, after] as const);
  writeFiles(
    files.map(([file, before, after]) => [file, bytesAfterEdit(file, before, after)]),
    { precious: true },
  );
  session.say(
    ...stubs.map(
      ({ after, cells }) => `Added headings for ${plural(cells, "cell")} to the end of ${after.path}.`,
    ),
    stubs.length > 0 ? "Write the lines under them." : "No cell lacks a heading.",
  );
  return session.report([]);
}

export async function run(
  session: Session,
  options: { stub?: boolean },
  name: string | undefined,
): Promise<Status> {
  const analysis = session.open().analyse();
  const { pools } = analysis.project;
  if (options.stub) return stub(session, pickPools(pools, name, analysis));
  const shown = name === undefined ? pools : [pick(pools, name, "pool", analysis)];
  const findings = findingsIn(shown, name, analysis);
  if (session.format !== "pretty") return session.report(findings);
  for (const pool of shown) session.speak(grid(pool, session.console.color));
  await session.report(findings.filter((finding) => !isGap(finding)));
  return hasErrors(findings) ? 1 : 0;
}
