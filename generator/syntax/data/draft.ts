import type { Report } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import { lineEnd } from "../../diagnostics/source.ts";
import { type Draft, DraftBuilder, WAIVER } from "../draft.ts";
import { markupFits } from "../text/limits.ts";
import { GAP } from "../text/located.ts";
import type { FoundString } from "./strings.ts";

/** A waiver in a comment covers the string on its line, else the next one. */
export function toStringsDraft(
  source: Source,
  strings: readonly FoundString[],
  report: Report,
): Draft | undefined {
  if (!strings.every(({ span, builder }) => markupFits(span, builder.text, 0, report))) return undefined;
  const draft = new DraftBuilder(source, report);
  const comments = [...source.text.matchAll(WAIVER)].reverse();
  const takeComments = (before: number): void => {
    for (let next = comments.at(-1); next && next.index < before; next = comments.at(-1)) {
      draft.onComment(next.index, next.index + next[0].length);
      comments.pop();
    }
  };
  for (const { span, builder } of strings) {
    if (comments.length > 0) takeComments(lineEnd(source.text, span.end - 1));
    draft.paragraph("cell", span, (into) => into.append(builder));
  }
  takeComments(source.text.length);
  const { rendered, ...rest } = draft.finish();
  const text = rendered.text.replace(WAIVER, (found) => GAP.repeat(found.length));
  return { ...rest, rendered: { ...rendered, text }, isStrings: true };
}
