import type { Report } from "../diagnostics/finding.ts";
import { compareText, type Source } from "../diagnostics/source.ts";
import { closest, quote, suggest } from "../diagnostics/wording.ts";
import type { Config } from "./config.ts";
import type { Document } from "./document.ts";
import type { Memo } from "./memo.ts";
import { type Named, withoutClashes } from "./names.ts";
import { assemblePool } from "./pool/assemble.ts";
import type { LinesDocument } from "./pool/read.ts";
import type { Project } from "./project.ts";

/** Whether a file that could not be read may be, or belong to, the thing with this name. */
export type MayBeUnread = (name: string) => boolean;

function byName<Item extends Named>(items: readonly Item[], kind: string, report: Report): Item[] {
  return withoutClashes(items, kind, report).sort((a, b) => compareText(a.name, b.name));
}

/** Gives each pool its `lines` files. `strays` are those whose pool is unknown. */
function sortLines(
  documents: readonly Document[],
  pools: readonly Named[],
  mayBeUnread: MayBeUnread,
  report: Report,
): { byPool: Map<string, LinesDocument[]>; strays: string[] } {
  const names = pools.map((pool) => pool.name);
  const byPool = new Map(names.map((name): [string, LinesDocument[]] => [name, []]));
  const strays: string[] = [];
  for (const file of documents) {
    if (file.kind !== "lines" || byPool.get(file.pool)?.push(file) || mayBeUnread(file.pool)) continue;
    strays.push(closest(file.pool, names) ?? "");
    report({
      rule: "unknown-name",
      span: file.poolSpan,
      message: `there is no pool called ${quote(file.pool)}`,
      help: suggest(file.pool, names),
    });
  }
  return { byPool, strays };
}

/** Resolves what files say about each other. */
export function link(
  documents: readonly Document[],
  unread: readonly Source[],
  config: Config,
  memo: Memo,
  report: Report,
): Project {
  const mayBeUnread: MayBeUnread = (name) =>
    unread.some(({ path, text }) => path.includes(name) || text.slice(0, 1000).includes(name));
  const declared = documents.filter((document) => document.kind === "pool");
  const { byPool, strays } = sortLines(documents, declared, mayBeUnread, report);
  const pools = byName(declared, "pool", report).map((document) => {
    const extras = byPool.get(document.name) ?? [];
    const incomplete = mayBeUnread(document.name) || strays.includes(document.name);
    return memo.step(document, "link", [incomplete, ...extras], report, (tell) =>
      assemblePool(document, extras, incomplete, tell),
    );
  });
  return { config, pools };
}
