import type { Param } from "../../content/pool/model.ts";
import type { Span } from "../../diagnostics/source.ts";
import type { Measure, RuleHit, TextRule } from "../../runtime/text-rules.ts";
import type { Extent } from "../../syntax/line/pattern.ts";
import type { Wording } from "../../syntax/line/wording.ts";
import { blankOut } from "../../syntax/line/wording.ts";
import { renderLine } from "../../syntax/markdown/render.ts";
import type { Located } from "../../syntax/text/located.ts";
import { rangeIn, spanIn } from "../../syntax/text/located.ts";

/** Searches a wording both as typed and as rendered, so that markup cannot hide a phrase. */
export function hitsIn<Rule extends TextRule>(
  find: (text: string) => RuleHit<Rule>[],
  { text, slots }: Wording,
): RuleHit<Rule>[] {
  const typed = blankOut(text, slots, "\ufffc");
  const rendered = renderLine(typed);
  if (!rendered) return find(typed);
  return find(typed).concat(
    find(rendered.text).map((hit) => ({ ...hit, ...rangeIn(rendered, hit.start, hit.end) })),
  );
}

/** Counts each slot at its param's `max`. */
export function measureOf({ slots }: Wording, params: readonly Param[]): Measure {
  const widthOf = (name: string): number => params.find((param) => param.name === name)?.max ?? 0;
  return { widths: slots.map(({ name, start, end }) => ({ start, end, width: widthOf(name) })) };
}

/** The place in a file of a part of a line's wording. */
export function spanInWording(line: Located, wording: Wording, { start, end }: Extent): Span {
  const typed = rangeIn(wording, start, end);
  return spanIn(line, typed.start, typed.end);
}
