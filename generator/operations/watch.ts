import { Refusal } from "../diagnostics/failure.ts";
import { type Watcher, watchContent } from "../host/watch.ts";
import type { Snapshot, Workspace } from "../host/workspace.ts";
import type { Run } from "./build.ts";
import { buildProject, refusedRun } from "./build.ts";
import type { StrictOptions } from "./strict.ts";

export type { Watcher };

/** Builds now, and again whenever the content changes. A failed build leaves the last good output. */
export function watchProject(
  workspace: Workspace,
  onRun: (run: Run) => void,
  onError: (error: unknown) => void,
  options: StrictOptions = {},
): Watcher {
  const build = (content: Snapshot | Refusal): Run =>
    content instanceof Refusal ? refusedRun(content) : buildProject(workspace, options, content);
  return watchContent(workspace, (content) => onRun(build(content)), onError);
}
