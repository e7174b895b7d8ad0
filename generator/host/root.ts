import { lstatSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CONFIG_FILE, REFERENCE_GUIDE } from "../content/config.ts";
import { WrongCall } from "../diagnostics/failure.ts";
import { displayPath, ifPresent, statOf } from "./disk.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A folder, and then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** A broken link counts, so that it is reported and not walked past. */
export function holds(folder: string, ...names: readonly string[]): boolean {
  return names.some((name) => ifPresent(() => lstatSync(join(folder, name))));
}

export function looksLikeProject(folder: string): boolean {
  return holds(folder, CONFIG_FILE, "content", REFERENCE_GUIDE);
}

/** The project around a folder. The search never leaves a package or a repository. */
function findRoot(from: string): string {
  const last = foldersUpFrom(from).find(
    (each) => looksLikeProject(each) || holds(each, "package.json", ".git"),
  );
  return last && looksLikeProject(last) ? last : from;
}

export function resolveRoot(given: string | undefined, cwd: string): string {
  if (given === undefined) return findRoot(cwd);
  const root = resolve(cwd, given);
  if (!statOf(root)?.isDirectory()) throw new WrongCall(`there is no folder ${given}`);
  return root;
}

/** Turns a path from the project's root into one from the top of its repository. */
export function pathsInRepository(root: string, env: Environment): (path: string) => string {
  const folders = foldersUpFrom(root);
  // A runner that has no git unpacks an archive, with no .git in it.
  const workspace = env.GITHUB_WORKSPACE && resolve(env.GITHUB_WORKSPACE);
  const top = folders.find((each) => holds(each, ".git") || each === workspace) ?? root;
  return (path) => displayPath(top, resolve(root, path));
}
