import { resolve } from "node:path";
import type { Session } from "../cli/session.ts";
import { indexFile } from "../content/file-index.ts";
import { WrongCall } from "../diagnostics/failure.ts";
import type { Report } from "../diagnostics/finding.ts";
import type { Source } from "../diagnostics/source.ts";
import { hasOwnHeader } from "../emit/header.ts";
import { displayPath, readSource, statOf } from "../host/disk.ts";
import { walk } from "../host/walk.ts";
import { formatOf } from "../syntax/formats.ts";

export interface Gathered {
  readonly sources: readonly Source[];
  /** Files in the folders that are of no known format, are generated, or are guides. */
  readonly passedOver: number;
}

const NOT_COPY =
  /^\.|^(?:node_modules|package(?:-lock)?\.json|pnpm-lock\.yaml|tsconfig.*\.json|voicec\.yaml)$/;

/** The files, the folders' files, and standard input for `-`. */
export async function gatherDrafts(
  session: Session,
  paths: readonly string[],
  report: Report,
): Promise<Gathered> {
  const sources = new Map<string, Source | undefined>();
  let passedOver = 0;
  for (const given of paths) {
    const folder = given === "-" ? undefined : session.locate(given);
    if (!folder || !statOf(folder)?.isDirectory()) {
      sources.set(folder ?? given, await session.read(given, report));
      continue;
    }
    const before = sources.size;
    for (const { file, path } of walk(
      resolve(folder),
      displayPath(session.root, folder),
      (name) => NOT_COPY.test(name),
      report,
    )) {
      const source = formatOf(path) ? readSource(file, path, report) : undefined;
      const isGuide =
        source && formatOf(path) === "markdown" && indexFile(source, () => {}).kind === "tone-guide";
      if (!formatOf(path) || isGuide || (source && hasOwnHeader(source.text))) passedOver++;
      else sources.set(file, source);
    }
    if (sources.size === before && paths.length === 1)
      throw new WrongCall(`${given} holds no file that voicec can read as copy`);
  }
  return { sources: [...sources.values()].filter((source) => source !== undefined), passedOver };
}
