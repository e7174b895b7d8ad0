import type { Report } from "../../diagnostics/finding.ts";
import { changesFrom, type FileChange } from "../../diagnostics/fix.ts";
import type { Change } from "./decide.ts";
import { editsTo } from "./items.ts";
import type { Target } from "./match.ts";
import { placeAdditions } from "./place.ts";

/** Sorts things by their pool and locale. */
export function byTarget<Item extends Target>(items: readonly Item[]): (Target & { items: Item[] })[] {
  const groups = new Map<string, Target & { items: Item[] }>();
  for (const item of items) {
    const { pool, locale } = item;
    const key = `${locale} ${pool.name}`;
    if (!groups.get(key)?.items.push(item)) groups.set(key, { pool, locale, items: [item] });
  }
  return [...groups.values()];
}

/** The files as they would be with these changes made. */
export function planFiles(
  changes: readonly Change[],
  isTaken: (path: string) => boolean,
  report: Report,
): FileChange[] {
  const placed = byTarget(changes.filter(({ translation }) => !translation)).map((target) =>
    placeAdditions(target, target.items, report),
  );
  const edits = [
    ...changes.flatMap((change) => (change.translation ? editsTo(change.translation, change) : [])),
    ...placed.flatMap(({ insertions }) => insertions).sort((a, b) => b.depth - a.depth),
  ];
  const named = new Set<string>();
  const added = placed
    .flatMap(({ files }) => files)
    .map(({ stem, text }) => {
      let path = `${stem}.md`;
      for (let count = 2; named.has(path.toLowerCase()) || isTaken(path); count++)
        path = `${stem}-${count}.md`;
      named.add(path.toLowerCase());
      return { after: { path, text } };
    });
  return [...changesFrom(edits), ...added];
}
