import type { ImportOptions } from "../../authoring/import/import.ts";
import { describeCoverage, stateOf } from "../../content/pool/coverage.ts";
import { countLines, describeSelection, toSelections } from "../../content/pool/grid.ts";
import type { Pool } from "../../content/pool/model.ts";
import { listOf, plural } from "../../diagnostics/wording.ts";
import { importLines } from "../../operations/import.ts";
import type { Session, Status } from "../session.ts";
import { describeChange } from "../set-up.ts";

function describeGaps(pool: Pool): string[] {
  return (["missing", "inherited", "silent"] as const).flatMap((state) => {
    const cells = pool.cells.filter((cell) => stateOf(pool, cell) === state).map((cell) => cell.index);
    if (cells.length === 0) return [];
    const next = state === "missing" ? " Write them, or import again with --fallback or --silent." : "";
    const gaps = toSelections(pool.axes, cells).map(
      (gap) => `  ${describeSelection(pool.axes, gap, Number.POSITIVE_INFINITY)}`,
    );
    return [`The source lacks ${plural(cells.length, "cell")}, now ${state}.${next}`, ...gaps];
  });
}

export async function run(session: Session, options: ImportOptions, paths: string[]): Promise<Status> {
  const { folder, pool, findings, setUp } = await importLines(
    session.workspace,
    paths.map(session.locate),
    options,
  );
  await session.report(findings);
  session.say(
    `Imported ${plural(countLines(pool), "line")} into ${folder}/. Cells: ${describeCoverage(pool)}.`,
    ...(pool.axes.length > 0
      ? [`Axes: ${listOf(pool.axes.map((axis) => `${axis.name} (${plural(axis.groups.length, "value")})`))}.`]
      : []),
    ...(pool.params.length > 0 ? [`Params: ${listOf(pool.params.map((param) => param.name))}.`] : []),
    ...describeGaps(pool),
    ...setUp.map(describeChange),
    'Next: "voicec build".',
  );
  return 0;
}
