import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { unreadableFile } from "../diagnostics/codes/files.ts";
import type { Report } from "../diagnostics/finding.ts";
import { compareText, wholeFile } from "../diagnostics/source.ts";
import { causeOf, errorCode } from "./disk.ts";

export interface FoundFile {
  /** Absolute. */
  readonly file: string;
  /** As findings give it. */
  readonly path: string;
  readonly stats: Stats;
}

export function reportUnreadable(
  report: Report,
  path: string,
  cause: string,
  help = 'Mend it, remove it, or start its name with "_".',
): void {
  report(unreadableFile(wholeFile(path), `${path} cannot be read: ${cause}`, help));
}

/** Every file below a folder, in an order that no system or locale changes. Links are followed. */
export function walk(
  folder: string,
  path: string,
  skip: (name: string, file: string) => boolean,
  report: Report,
): FoundFile[] {
  const found: FoundFile[] = [];
  const visited = new Set<string>();

  function enter(at: string, shown: string): void {
    const real = realpathSync(at);
    if (visited.has(real)) {
      reportUnreadable(report, shown, "it is a link that loops back to a folder which is read already");
      return;
    }
    visited.add(real);
    for (const entry of readdirSync(at, { withFileTypes: true }).sort((a, b) =>
      compareText(a.name, b.name),
    )) {
      const file = at + sep + entry.name;
      // macOS gives names decomposed; one form keeps the output the same everywhere.
      const inner = (shown === "." ? "" : `${shown}/`) + entry.name.normalize();
      if (skip(entry.name, file)) continue;
      try {
        const stats = statSync(file);
        if (stats.isDirectory()) enter(file, inner);
        else if (stats.isFile()) found.push({ file, path: inner, stats });
        else reportUnreadable(report, inner, "it is not an ordinary file");
      } catch (error) {
        if (errorCode(error) !== "ENOENT") reportUnreadable(report, inner, causeOf(error));
        else if (entry.isSymbolicLink())
          reportUnreadable(report, inner, "it is a link to something that does not exist");
      }
    }
  }
  enter(folder, path);
  return found;
}
