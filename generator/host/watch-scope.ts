import nativePath, { type PlatformPath } from "node:path";

const NEVER_WATCHED = /^(?:node_modules|\.git|\.voicec-.*)$/;

/** Compares as the system does. On Windows chokidar mixes both slashes, and letter case does not count. */
export function isWithin(file: string, folder: string, path: PlatformPath = nativePath): boolean {
  const way = path.relative(folder, file);
  return way !== ".." && !way.startsWith(`..${path.sep}`) && !path.isAbsolute(way);
}

/** Whether a path is a target, lies in one, or leads to one. */
export function isInScope(
  file: string,
  targets: readonly string[],
  path: PlatformPath = nativePath,
): boolean {
  return targets.some(
    (target) =>
      isWithin(target, file, path) ||
      (isWithin(file, target, path) && !NEVER_WATCHED.test(path.basename(file))),
  );
}
