import { PARAM_NAME } from "../../content/pool/line.ts";

const NAME = `(${PARAM_NAME})`;
// %C3%A9 is an escaped URL and %s%d is printf: neither is a placeholder.
const NOT_PERCENT = "(?![0-9A-Fa-f]{2}%[0-9A-Fa-f]{2}|[sdf]%[sdf%]|[^\\p{L}_])(?<!%[0-9A-F]{2}%)";
const FOREIGN = new RegExp(
  `\\{\\{ *${NAME} *\\}\\}|(?:\\$|(?<!\\d)%)?\\{${NAME}\\}|%${NOT_PERCENT}${NAME}%|[{}]`,
  "gu",
);

/** Rewrites `{x}`, `{{x}}`, `%x%`, `%{x}` and `${x}` as `{x}`, and doubles every other brace. */
export function adoptPlaceholders(text: string): string {
  // In an ICU message, "{He}" is a branch and not a placeholder.
  if (/\{\s*\w+\s*,\s*(?:select|plural|selectordinal)\s*,/.test(text)) return text.replace(/[{}]/g, "$&$&");
  return text.replace(FOREIGN, (found, doubled?: string, single?: string, percent?: string) => {
    const name = doubled ?? single ?? percent;
    return name === undefined ? found + found : `{${name}}`;
  });
}
