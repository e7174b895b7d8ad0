import { join, posix } from "node:path";
import type { Config } from "../content/config.ts";
import { REFERENCE_GUIDE } from "../content/config.ts";
import { indexFile } from "../content/file-index.ts";
import { strayContent } from "../diagnostics/codes/files.ts";
import type { Report } from "../diagnostics/finding.ts";
import { wholeFile } from "../diagnostics/source.ts";
import { fieldOf } from "../syntax/data/tree.ts";
import type { SourceCache } from "./source-cache.ts";
import type { FoundFile } from "./walk.ts";

const CALLED_A_GUIDE = /^tone[ _-]?guide/i;

/** Looks just outside the content folder, where a file that was meant to be read is most often left. */
export function warnOfStrayContent(
  root: string,
  { content }: Config,
  read: ReadonlyMap<string, FoundFile>,
  cache: SourceCache,
  report: Report,
): void {
  const { files } = cache;
  const hasGuide = read.has(join(root, REFERENCE_GUIDE));
  const folders = [".", ...files.list(root).flatMap(({ name }) => (/^refs?$/i.test(name) ? name : []))];
  for (const folder of folders) {
    for (const { name } of files.info(join(root, folder))?.kind === "folder"
      ? files.list(join(root, folder))
      : []) {
      const [file, path] = [join(root, folder, name), posix.join(folder, name)];
      // Beside a guide that is read, a file of that name in the root is likely what it was imported from.
      const isNamedSo = CALLED_A_GUIDE.test(name) && !(hasGuide && folder === ".");
      if (/^[._]|~$/.test(name) || read.has(file) || !(isNamedSo || /\.md$/i.test(name))) continue;
      const info = files.info(file);
      const source =
        info?.kind === "file" && !isNamedSo ? cache.load({ file, path, info }, () => {}) : undefined;
      const indexed = source && indexFile(source, () => {});
      const kind = isNamedSo
        ? "tone-guide"
        : indexed?.front && fieldOf(indexed.front.data, "kind") && indexed.kind;
      if (!kind) continue;
      const move =
        kind === "tone-guide"
          ? `Save it as ${REFERENCE_GUIDE}, or move it to ${content}/ with "kind: tone-guide".`
          : `Move it to ${content}/.`;
      report(
        strayContent(
          wholeFile(path),
          `${path} looks like content, but is not read`,
          `${move} To leave it out, start its name with "_".`,
        ),
      );
    }
  }
}
