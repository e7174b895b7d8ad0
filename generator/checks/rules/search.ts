import { maskBraces } from "../../content/pool/line.ts";
import type { Line, Param } from "../../content/pool/model.ts";
import type { Measure, RuleHit, TextRule } from "../../runtime/text-rules.ts";
import { renderLine } from "../../syntax/markdown/render.ts";
import { rangeIn } from "../../syntax/text/located.ts";

type Braced = Pick<Line, "text" | "braces">;

/** Searches a line both as typed and as rendered, so that markup cannot hide a phrase. */
export function hitsInLine<Rule extends TextRule>(
  find: (text: string) => RuleHit<Rule>[],
  line: Braced,
): RuleHit<Rule>[] {
  const typed = maskBraces(line.text, line.braces);
  const rendered = renderLine(typed);
  if (!rendered) return find(typed);
  return find(typed).concat(
    find(rendered.text).map((hit) => ({ ...hit, ...rangeIn(rendered, hit.start, hit.end) })),
  );
}

/** Counts each placeholder at its `max`, and each doubled brace as one. */
export function measureOf({ braces }: Braced, params: readonly Param[]): Measure | undefined {
  if (braces.length === 0) return undefined;
  const widthOf = (name: string | undefined): number =>
    name === undefined ? 1 : (params.find((param) => param.name === name)?.max ?? 0);
  return { widths: braces.map(({ name, start, end }) => ({ start, end, width: widthOf(name) })) };
}
