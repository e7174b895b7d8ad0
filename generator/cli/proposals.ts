import type { GuideOutline } from "../authoring/tone/guide-file.ts";
import { HOW_TO_TURN_ON } from "../authoring/tone/guide-file.ts";

/** The rules that a new guide holds and keeps off, each with its evidence. */
export function describeProposals({ rules = [] }: GuideOutline): string[] {
  const lines = rules.flatMap(({ id, why, evidence }) =>
    evidence ? [`  ${id}: ${why}`, `    ${evidence}`] : [],
  );
  return lines.length > 0 ? [`Proposed, and not yet enforced. ${HOW_TO_TURN_ON}`, ...lines, ""] : [];
}
