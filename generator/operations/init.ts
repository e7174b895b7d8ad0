import { lstatSync } from "node:fs";
import { join } from "node:path";
import { starterConfig, starterContent } from "../authoring/starter.ts";
import { CONFIG_FILE } from "../content/config.ts";
import { ifPresent } from "../host/disk.ts";
import { importExtensionFor } from "../host/tsconfig.ts";
import type { Workspace } from "../host/workspace.ts";
import { writeFiles } from "../host/write.ts";

/** Writes each file of the starter that would neither replace nor clash with one that is there. */
export async function initProject(workspace: Workspace): Promise<{ path: string; written: boolean }[]> {
  const { root } = workspace;
  const { project } = workspace.analyse();
  const starter = [
    { path: CONFIG_FILE, text: starterConfig(await importExtensionFor(root)), clashes: false },
    ...starterContent(project),
  ];
  const fresh = starter.filter(
    ({ path, clashes }) => !clashes && !ifPresent(() => lstatSync(join(root, path))),
  );
  writeFiles(fresh.map(({ path, text }) => [join(root, path), text]));
  return starter.map((file) => ({ path: file.path, written: fresh.includes(file) }));
}
