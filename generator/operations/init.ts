import { join, posix } from "node:path";
import { starterContent } from "../authoring/starter.ts";
import { CONFIG_FILE } from "../content/config.ts";
import type { Source } from "../diagnostics/source.ts";
import { isTaken } from "../host/disk.ts";
import type { Workspace } from "../host/workspace.ts";
import { MODULE_PATHS } from "./build.ts";
import { planSetUp, type SetUpChange } from "./set-up.ts";

/** Has GitHub and GitLab fold generated files in a review. It names only voicec's own, since the folder may hold others. */
function reviewMarks(out: string): Source {
  const patterns = [...MODULE_PATHS, "docs"].map((path) =>
    path.endsWith(".ts") ? `/${path}` : `/${path}/**`,
  );
  const text = patterns.map((pattern) => `${pattern} linguist-generated gitlab-generated\n`).join("");
  return { path: posix.join(out, ".gitattributes"), text };
}

/** Writes each file of the starter that would neither replace nor clash with one that is there. */
export async function initProject(
  workspace: Workspace,
): Promise<{ changes: SetUpChange[]; skipped: string[] }> {
  const { project } = workspace.analyse();
  const starter = starterContent(project);
  const fresh = starter.filter(({ path, clashes }) => !clashes && !isTaken(join(workspace.root, path)));
  const marks = [reviewMarks(project.config.out)].filter(({ path }) => !isTaken(join(workspace.root, path)));
  const changes = [...[...fresh, ...marks].map((after) => ({ after })), ...(await planSetUp(workspace))];
  workspace.save(changes);
  const paths = [...starter.map(({ path }) => path), CONFIG_FILE];
  return { changes, skipped: paths.filter((path) => !changes.some(({ after }) => after.path === path)) };
}
