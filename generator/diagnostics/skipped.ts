import { compareText } from "./source.ts";
import { listOf, plural } from "./wording.ts";

/** How many files or folders of one kind a run passed over. */
export interface Skipped {
  /** Such as ".png file", "test file" or "git-ignored folder". */
  readonly kind: string;
  readonly count: number;
}

/** Counts the kinds, given one for each thing that was passed over. The commonest comes first. */
export function tally(kinds: readonly string[]): Skipped[] {
  const counts = new Map<string, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return Array.from(counts, ([kind, count]) => ({ kind, count })).sort(
    (a, b) => b.count - a.count || compareText(a.kind, b.kind),
  );
}

export function describeSkipped(skipped: readonly Skipped[]): string {
  return `Passed over ${listOf(skipped.map(({ kind, count }) => plural(count, kind)))}.`;
}
