import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type ImportInput, type ImportOptions, importPool } from "../../authoring/import/import.ts";
import { leaveOut } from "../../authoring/import/rows.ts";
import { withoutClashes } from "../../content/names.ts";
import { describeCoverage, stateOf } from "../../content/pool/coverage.ts";
import { countLines, describeSelection, toSelections } from "../../content/pool/grid.ts";
import type { Pool } from "../../content/pool/model.ts";
import { Refusal } from "../../diagnostics/failure.ts";
import { collect, type Report } from "../../diagnostics/finding.ts";
import { wholeFile } from "../../diagnostics/source.ts";
import { listOf, plural } from "../../diagnostics/wording.ts";
import { displayPath, ifPresent, readSource, statOf } from "../../host/disk.ts";
import { walk } from "../../host/walk.ts";
import { writeFiles } from "../../host/write.ts";
import type { Session, Status } from "../session.ts";

const NOT_LINES =
  /^(?:readme|licen[cs]e|changelog)(?:\.\w+)?$|^(?:thumbs\.db|desktop\.ini)$|\.(?:png|jpe?g|gif|webp|svg|mp3|wav|ogg|zip|pdf)$/i;

function readInput(session: Session, given: string, report: Report): ImportInput {
  const file = session.locate(given);
  const path = displayPath(session.root, file);
  if (!statOf(file)?.isDirectory()) {
    const source = readSource(file, path, report);
    return { path, files: source ? [{ keys: [], source }] : [] };
  }
  const skip = (name: string, each: string): boolean => {
    if (NOT_LINES.test(name))
      leaveOut(
        report,
        wholeFile(displayPath(session.root, each)),
        `${name} was not read: it does not look like a file of lines`,
      );
    return name.startsWith(".") || NOT_LINES.test(name);
  };
  const files = walk(file, path, skip, report).flatMap((found) => {
    const source = readSource(found.file, found.path, report);
    return source
      ? {
          keys: displayPath(file, found.file)
            .replace(/\.[^./]*$/, "")
            .split("/"),
          source,
        }
      : [];
  });
  // The dot keeps a folder's own name whole when several paths are compared.
  return { path: `${path}.`, files };
}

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
  const { project } = session.open().analyse();
  const read = collect((report) => paths.map((path) => readInput(session, path, report)));
  const { folder, sources, pool, findings } = await importPool(
    read.value,
    options,
    project.config,
    read.findings,
  );
  const taken = ifPresent(() => readdirSync(join(session.root, folder)))?.some(
    (name) => !name.startsWith("."),
  );
  const twin = project.pools.find((other) => withoutClashes([other, pool], "pool", () => {}).length === 1);
  if (taken || twin) {
    throw new Refusal(
      `${twin?.nameSpan.source.path ?? folder} exists already, and import never overwrites. Choose another --name.`,
    );
  }
  writeFiles(
    sources.map(({ path, text }) => [join(session.root, path), text]),
    { precious: true },
  );

  await session.report(findings);

  session.say(
    `Imported ${plural(countLines(pool), "line")} into ${folder}/. Cells: ${describeCoverage(pool)}.`,
    ...(pool.axes.length > 0
      ? [`Axes: ${listOf(pool.axes.map((axis) => `${axis.name} (${plural(axis.groups.length, "value")})`))}.`]
      : []),
    ...(pool.params.length > 0 ? [`Params: ${listOf(pool.params.map((param) => param.name))}.`] : []),
    ...describeGaps(pool),
    'Next: "voicec build".',
  );
  return 0;
}
