import type { Report } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import { type Draft, DraftBuilder, WAIVER } from "../draft.ts";
import { markupFits } from "../text/limits.ts";
import { GAP } from "../text/located.ts";
import type { FoundString } from "./strings.ts";

export function toStringsDraft(
  source: Source,
  strings: readonly FoundString[],
  report: Report,
): Draft | undefined {
  if (!strings.every(({ span, builder }) => markupFits(span, builder.text, 0, report))) return undefined;
  const draft = new DraftBuilder(source, report);
  draft.strings(strings, { start: 0, end: source.text.length });
  const { rendered, ...rest } = draft.finish();
  const text = rendered.text.replace(WAIVER, (found) => GAP.repeat(found.length));
  return { ...rest, rendered: { ...rendered, text }, isStrings: true };
}
