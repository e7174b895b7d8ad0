import type { Stub } from "../authoring/stub.ts";
import { stubMissingCells } from "../authoring/stub.ts";
import type { Pool } from "../content/pool/model.ts";
import type { Finding } from "../diagnostics/finding.ts";
import type { Workspace } from "../host/workspace.ts";
import { findingsIn, pick, pickPools } from "./pick.ts";

/** The named pool or all of them, mistakes and all, with the findings in their files. */
export function coverageOf(
  workspace: Workspace,
  name: string | undefined,
): { pools: readonly Pool[]; findings: Finding[] } {
  const analysis = workspace.analyse();
  const pools =
    name === undefined ? analysis.project.pools : [pick(analysis.project.pools, name, "pool", analysis)];
  return { pools, findings: findingsIn(pools, name, analysis) };
}

/** The named pool or all of them, if no mistake may have cost them a line. */
export function soundPools(workspace: Workspace, name: string | undefined): readonly Pool[] {
  const analysis = workspace.analyse();
  return pickPools(analysis.project.pools, name, analysis);
}

export function stubGaps(workspace: Workspace, name: string | undefined): Stub[] {
  const stubs = soundPools(workspace, name).flatMap(stubMissingCells);
  workspace.save(stubs);
  return stubs;
}
