import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CONFIG_FILE, REFERENCE_GUIDE } from "../content/config.ts";
import { WrongCall } from "../diagnostics/failure.ts";
import { statOf } from "./disk.ts";

/** The project around a folder. The search never leaves a package or a repository. */
function findRoot(from: string): string {
  for (let folder = from; ; folder = dirname(folder)) {
    const has = (name: string): boolean => existsSync(join(folder, name));
    if ([CONFIG_FILE, "content", REFERENCE_GUIDE].some(has)) return folder;
    if (["package.json", ".git"].some(has) || dirname(folder) === folder) return from;
  }
}

export function resolveRoot(given: string | undefined, cwd: string): string {
  if (given === undefined) return findRoot(cwd);
  const root = resolve(cwd, given);
  if (!statOf(root)?.isDirectory()) throw new WrongCall(`there is no folder ${given}`);
  return root;
}
