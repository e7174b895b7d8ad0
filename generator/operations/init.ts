import { join } from "node:path";
import { starterContent } from "../authoring/starter.ts";
import { CONFIG_FILE } from "../content/config.ts";
import { isTaken } from "../host/disk.ts";
import type { Workspace } from "../host/workspace.ts";
import { planSetUp, type SetUpChange } from "./set-up.ts";

/** Writes each file of the starter that would neither replace nor clash with one that is there. */
export async function initProject(
  workspace: Workspace,
): Promise<{ changes: SetUpChange[]; skipped: string[] }> {
  const { project } = workspace.analyse();
  const starter = starterContent(project);
  const fresh = starter.filter(({ path, clashes }) => !clashes && !isTaken(join(workspace.root, path)));
  const changes = [...fresh.map((after) => ({ after })), ...(await planSetUp(workspace))];
  workspace.save(changes);
  const paths = [...starter.map(({ path }) => path), CONFIG_FILE];
  return { changes, skipped: paths.filter((path) => !changes.some(({ after }) => after.path === path)) };
}
