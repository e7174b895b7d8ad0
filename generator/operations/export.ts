import { exportCsv, exportJson } from "../authoring/export.ts";
import type { Workspace } from "../host/workspace.ts";
import { soundPools } from "./pick.ts";

export function exportLines(workspace: Workspace, name: string | undefined, to: "csv" | "json"): string {
  return (to === "csv" ? exportCsv : exportJson)(soundPools(workspace.analyse(), name));
}
