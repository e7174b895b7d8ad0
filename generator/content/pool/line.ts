import { badPlaceholder } from "../../diagnostics/codes/lines.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { parseLine } from "../../syntax/line/parse.ts";
import { placeholdersIn } from "../../syntax/line/pattern.ts";
import type { Waiver } from "../../syntax/markdown/waivers.ts";
import { markupFits } from "../../syntax/text/limits.ts";
import { type Located, spanIn } from "../../syntax/text/located.ts";
import type { Line } from "./model.ts";

/** A parsed line, or nothing if it is past a limit. */
export function readLine(
  item: Located & { readonly waivers: readonly Waiver[] },
  report: Report,
): Line | undefined {
  if (!markupFits(item, item.text, 0, report)) return undefined;
  const pattern = parseLine(item.text, ({ start, end }) =>
    report(
      badPlaceholder(
        spanIn(item, start, end),
        end - start === 1 ? "this brace has no partner" : "these braces do not hold a param's name",
        "Write a placeholder as {name}, with no spaces. For a literal brace, double it: {{ or }}.",
      ),
    ),
  );
  const { source, start, end, text, pieces, waivers } = item;
  return {
    source,
    start,
    end,
    text,
    pieces,
    waivers,
    pattern,
    isExact: /` ?"$/.test(source.text.slice(start - 3, start)),
  };
}

export function usesParam({ pattern }: Line, name: string): boolean {
  return placeholdersIn(pattern).some((placeholder) => placeholder.name === name);
}

/** Two lines with the same key look the same to a reader. */
export function duplicateKey(text: string): string {
  return text.normalize();
}
