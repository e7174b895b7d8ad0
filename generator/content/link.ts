import { unknownName } from "../diagnostics/codes/settings.ts";
import type { Report } from "../diagnostics/finding.ts";
import { compareText, restOfLine, type Source } from "../diagnostics/source.ts";
import { closest, quote, suggest } from "../diagnostics/wording.ts";
import { fieldOf, scalarsOf } from "../syntax/data/tree.ts";
import type { Config } from "./config.ts";
import type { Document, Kind } from "./document.ts";
import { inherit, type MayBeUnread } from "./inherit.ts";
import type { Memo } from "./memo.ts";
import { mentions, type Named, withoutClashes } from "./names.ts";
import type { Persona } from "./persona/model.ts";
import { resolvePersona } from "./persona/resolve.ts";
import { assemblePool } from "./pool/assemble.ts";
import type { Pool } from "./pool/model.ts";
import type { LinesDocument, PoolDocument } from "./pool/read.ts";
import type { Project } from "./project.ts";
import { govern } from "./tone/govern.ts";
import type { Guide } from "./tone/model.ts";
import { resolveGuide } from "./tone/resolve.ts";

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
    report(
      unknownName(file.poolSpan, `there is no pool called ${quote(file.pool)}`, suggest(file.pool, names)),
    );
  }
  return { byPool, strays };
}

export interface Files {
  readonly documents: readonly Document[];
  /** Those that a reported mistake made unusable. */
  readonly unread: readonly Source[];
  /** The overlay folder's `.active`. */
  readonly active: Source | undefined;
}

function readActive(
  file: Source | undefined,
  declared: readonly Named[],
  mayBeUnread: MayBeUnread,
  report: Report,
): string | undefined {
  const id = file?.text.trim();
  if (!file || !id || declared.some(({ name }) => name === id)) return id || undefined;
  const help = 'Choose one with "voicec persona switch ID", or delete this file.';
  if (!mayBeUnread(id))
    report(unknownName(restOfLine(file, 0), `the active persona, ${quote(id)}, does not exist`, help));
  return undefined;
}

/** Resolves what files say about each other. */
export function link(
  { documents, unread, active }: Files,
  config: Config,
  memo: Memo,
  report: Report,
): Project {
  const mayBeUnread: MayBeUnread = (name) => unread.some((source) => mentions(source, name));
  const ofKind = <Wanted extends Kind>(kind: Wanted) =>
    documents.filter((document): document is Document & { kind: Wanted } => document.kind === kind);

  const declaredGuides = byName(ofKind("tone-guide"), "guide", report);
  const guides = inherit(
    declaredGuides,
    "guide",
    (document, parent: Guide | undefined) =>
      memo.step(document, "link", [parent], report, (tell) => resolveGuide(document, parent, tell)),
    mayBeUnread,
    report,
  );
  const unresolved = declaredGuides
    .filter(({ name }) => !guides.some((guide) => guide.name === name))
    .map(({ name }) => name);
  const guideMayBeUnread: MayBeUnread = (name) =>
    mayBeUnread(name) || unresolved.includes(name) || (name === "tone-guide" && unresolved.length > 0);

  function linkPool(document: PoolDocument, extras: readonly LinesDocument[], incomplete: boolean): Pool {
    const named = ["tone-guide", ...scalarsOf(fieldOf(document.data, "guide")).map(({ text }) => text)];
    const inputs = [incomplete, ...extras, ...guides, ...named.map(guideMayBeUnread)];
    return memo.step(document, "link", inputs, report, (tell) =>
      govern(assemblePool(document, extras, incomplete, tell), document.data, guides, guideMayBeUnread, tell),
    );
  }

  const { byPool, strays } = sortLines(documents, ofKind("pool"), mayBeUnread, report);
  const pools = byName(ofKind("pool"), "pool", report).map((document) =>
    linkPool(
      document,
      byPool.get(document.name) ?? [],
      mayBeUnread(document.name) || strays.includes(document.name),
    ),
  );
  const voices = byName(ofKind("voice"), "voice", report).map((document) => linkPool(document, [], false));
  const personas = inherit(
    byName(ofKind("persona"), "persona", report),
    "persona",
    (document, parent: Persona | undefined) => resolvePersona(document, parent, config),
    mayBeUnread,
    report,
  );
  return {
    config,
    pools,
    voices,
    guides,
    personas,
    activePersona: readActive(active, ofKind("persona"), mayBeUnread, report),
  };
}
