import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { foreignFile, staleOutput } from "../diagnostics/codes/output.ts";
import type { Finding } from "../diagnostics/finding.ts";
import { compareText, wholeFile } from "../diagnostics/source.ts";
import { hasOwnHeader, type Output } from "../emit/header.ts";
import { displayPath, errorCode, ifPresent } from "./disk.ts";
import { disk } from "./files.ts";
import type { Workspace } from "./workspace.ts";
import { sweep, writeFiles } from "./write.ts";

/** The part of the output folder that one command owns. */
export interface OutputArea {
  readonly command: string;
  /** The only folders that it prunes, so that `out: .` cannot reach into the rest of a repository. */
  readonly folders: readonly string[];
  readonly owns: RegExp;
}

export interface Drift {
  readonly path: string;
  readonly state: "changed" | "missing" | "left over" | "foreign";
}

function readIfFile(file: string): string | undefined {
  try {
    return ifPresent(() => readFileSync(file, "utf8"));
  } catch (error) {
    if (errorCode(error) === "EISDIR") return "";
    throw error;
  }
}

/** How the disk differs from `output`. Line ends do not count, since git may have changed them. */
export function findDrift(
  out: string,
  output: Output,
  area: OutputArea,
  verified: Workspace["verified"],
): Drift[] {
  const drift: Drift[] = [];
  for (const [path, wanted] of output) {
    const file = join(out, path);
    const [stamp, seen] = [disk.info(file)?.stamp, verified.get(file)];
    if (seen?.text === wanted && seen.stamp === stamp) continue;
    const found = readIfFile(file);
    if (stamp && found === wanted) verified.set(file, { text: wanted, stamp });
    else if (found === undefined) drift.push({ path, state: "missing" });
    else if (!hasOwnHeader(found)) drift.push({ path, state: "foreign" });
    else if (found.replace(/^\ufeff/, "").replaceAll("\r\n", "\n") !== wanted)
      drift.push({ path, state: "changed" });
  }
  for (const folder of area.folders) {
    for (const entry of ifPresent(() => readdirSync(join(out, folder), { withFileTypes: true })) ?? []) {
      const path = posix.join(folder, entry.name);
      if (!entry.isFile() || output.has(path) || !area.owns.test(path)) continue;
      if (!hasOwnHeader(readIfFile(join(out, path)) ?? "")) continue;
      drift.push({ path, state: "left over" });
      // Where case is ignored, this is also the file of a name that differs only in case: write that afresh.
      const twin = [...output.keys()].find((other) => other.toLowerCase() === path.toLowerCase());
      if (twin && !drift.some((each) => each.path === twin)) drift.push({ path: twin, state: "changed" });
    }
  }
  return drift.sort((a, b) => compareText(a.path, b.path));
}

export function describeDrift(
  root: string,
  out: string,
  { path, state }: Drift,
  { command }: OutputArea,
): Finding {
  const shown = displayPath(root, join(out, path));
  const span = wholeFile(shown);
  if (state === "foreign") {
    return foreignFile(
      span,
      `${shown} is in the way, and voicec did not write it`,
      'Move it, or choose another "out" folder in voicec.yaml.',
    );
  }
  return staleOutput(
    span,
    `${shown} ${state === "changed" ? "has changed" : `is ${state}`}`,
    `Run "${command}", and commit the result.`,
  );
}

/** Brings the disk in line with `output`, touching only what differs. */
export function applyDrift(out: string, output: Output, drift: readonly Drift[], area: OutputArea): void {
  const toWrite = drift.filter(({ state }) => state !== "left over");
  // The runtime goes first, so that no module is ever without what it imports.
  toWrite.sort((a, b) => Number(b.path.startsWith("runtime/")) - Number(a.path.startsWith("runtime/")));
  for (const folder of area.folders) sweep(join(out, folder));
  writeFiles(
    toWrite.map(({ path }) => [join(out, path), output.get(path) ?? ""]),
    {
      beforeRename() {
        for (const { path, state } of drift)
          if (state === "left over") rmSync(join(out, path), { force: true });
      },
    },
  );
}
