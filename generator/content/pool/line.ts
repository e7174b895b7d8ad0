import { badPlaceholder } from "../../diagnostics/codes/lines.ts";
import type { Report } from "../../diagnostics/finding.ts";
import type { Waiver } from "../../syntax/markdown/waivers.ts";
import { markupFits } from "../../syntax/text/limits.ts";
import { type Located, spanIn } from "../../syntax/text/located.ts";
import type { Brace, Line } from "./model.ts";

export const PARAM_NAME = /(?!__)[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.-]*[\p{L}\p{M}\p{N}_])?/u.source;

const WHOLE_NAME = new RegExp(`^${PARAM_NAME}$`, "u");
const BRACES = /\{\{|\}\}|\{([^{}]*)\}|[{}]/g;
const NO_BRACES: readonly Brace[] = [];

export function isParamName(name: string): boolean {
  return /^[a-z]\w*$/i.test(name) || WHOLE_NAME.test(name);
}

/** Finds the placeholders and doubled braces. Any other brace goes to `onStray`. */
export function findBraces(text: string, onStray?: (start: number, end: number) => void): readonly Brace[] {
  if (!text.includes("{") && !text.includes("}")) return NO_BRACES;
  const braces: Brace[] = [];
  for (const { 0: found, 1: name, index: start } of text.matchAll(BRACES)) {
    const end = start + found.length;
    if (found === "{{" || found === "}}") braces.push({ start, end });
    else if (name !== undefined && isParamName(name)) braces.push({ name, start, end });
    else onStray?.(start, end);
  }
  return braces;
}

/** A line with its placeholders found, or nothing if it is past a limit. */
export function readLine(
  item: Located & { readonly waivers: readonly Waiver[] },
  report: Report,
): Line | undefined {
  if (!markupFits(item, item.text, 0, report)) return undefined;
  const braces = findBraces(item.text, (start, end) =>
    report(
      badPlaceholder(
        spanIn(item, start, end),
        end - start === 1 ? "this brace has no partner" : "these braces do not hold a param's name",
        "Write a placeholder as {name}, with no spaces. For a literal brace, double it: {{ or }}.",
      ),
    ),
  );
  const { source, start, end, text, pieces, waivers } = item;
  return { source, start, end, text, pieces, waivers, braces };
}

/** The text with its placeholders blanked out and its doubled braces single, each at its old offset. */
export function maskBraces(text: string, braces: readonly Brace[]): string {
  let masked = "";
  for (const { name, start, end } of braces) {
    masked +=
      text.slice(masked.length, start) +
      (name === undefined ? `${text[start]}\u2060` : "\ufffc".repeat(end - start));
  }
  return braces.length === 0 ? text : masked + text.slice(masked.length);
}

/** Two lines with the same key look the same to a reader. */
export function duplicateKey(text: string): string {
  return text.normalize();
}
