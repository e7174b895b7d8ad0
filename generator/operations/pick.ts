import { missingCell } from "../checks/pools/missing-cell.ts";
import { thinCell } from "../checks/pools/thin-cell.ts";
import type { Analysis } from "../compile.ts";
import type { Named } from "../content/names.ts";
import type { Pool } from "../content/pool/model.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import { type Finding, hasErrors } from "../diagnostics/finding.ts";
import { quote, suggest } from "../diagnostics/wording.ts";

/** The item with this name. If there is none, a broken file may be the cause, so its findings are shown. */
export function pick<Item extends Named>(
  items: readonly Item[],
  name: string,
  kind: string,
  { files, findings }: Pick<Analysis, "files" | "findings">,
): Item {
  const found =
    items.find((item) => item.name === name) ??
    items.find((item) => item.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const named = files.filter(({ names }) => names.includes(name));
  const causes = findings.filter(({ span }) => named.some(({ source }) => source === span.source));
  if (causes.length > 0) throw new Refusal(`the ${kind} ${quote(name)} cannot be read`, causes);
  throw new WrongCall(`there is no ${kind} called ${quote(name)}. ${suggest(name, items).help}`);
}

/** Gaps in coverage are what `coverage` shows, and no reason not to hear or export the lines that are there. */
export function isAboutCoverage({ rule }: Finding): boolean {
  return rule === missingCell.id || rule === thinCell.id;
}

/** The findings in the files of the named pool, or all of them. */
export function findingsIn(
  pools: readonly Pool[],
  name: string | undefined,
  { findings }: Analysis,
): Finding[] {
  const paths = new Set(pools.flatMap(({ files }) => files.map(({ source }) => source.path)));
  return findings.filter(({ span }) => name === undefined || paths.has(span.source.path));
}

/** The named pool, or all of them. Refuses if a mistake may have cost them a line. */
export function pickPools(
  all: readonly Pool[],
  name: string | undefined,
  analysis: Analysis,
): readonly Pool[] {
  const pools = name === undefined ? all : [pick(all, name, "pool", analysis)];
  const incomplete = pools.some(({ doubted }) => doubted.has("lines"));
  const faults = findingsIn(pools, incomplete ? undefined : name, analysis).filter(
    (finding) => !isAboutCoverage(finding),
  );
  if (hasErrors(faults)) throw new Refusal("mend these first", faults);
  return pools;
}
