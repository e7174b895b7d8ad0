import type { Extent, Part, Pattern } from "./pattern.ts";

const NAME = /(?!__)[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.-]*[\p{L}\p{M}\p{N}_])?/u.source;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");

/** In a dialect's expression, the group that matched is a param's name. A match with no group is `literal`. */
interface Dialect {
  readonly marks: RegExp;
  readonly literal: (found: string) => string | undefined;
}

const OWN: Dialect = {
  marks: new RegExp(`\\{\\{|\\}\\}|\\{(${NAME})\\}|\\{[^{}]*\\}|[{}]`, "gu"),
  literal: (found) => (found === "{{" || found === "}}" ? found.charAt(0) : undefined),
};

// %C3%A9 is an escaped URL and %s%d is printf: neither is a placeholder.
const NOT_PERCENT = "(?![0-9A-Fa-f]{2}%[0-9A-Fa-f]{2}|[sdf]%[sdf%]|[^\\p{L}_])(?<!%[0-9A-F]{2}%)";
const FOREIGN: Dialect = {
  marks: new RegExp(
    `\\{\\{ *(${NAME}) *\\}\\}|(?:\\$|(?<!\\d)%)?\\{(${NAME})\\}|%${NOT_PERCENT}(${NAME})%`,
    "gu",
  ),
  literal: (found) => found,
};

export function isParamName(name: string): boolean {
  return WHOLE_NAME.test(name);
}

function parse(line: string, { marks, literal }: Dialect, onStray?: (stray: Extent) => void): Pattern {
  const parts: Part[] = [];
  let done = 0;
  const addText = (end: number, text = line.slice(done, end)): void => {
    if (end > done) parts.push({ type: "text", text, start: done, end });
    done = end;
  };
  for (const match of /[{}%]/.test(line) ? line.matchAll(marks) : []) {
    const [found, ...groups] = match;
    const [start, end] = [match.index, match.index + found.length];
    const name = groups.find(Boolean);
    addText(start);
    if (name) parts.push({ type: "placeholder", name, start, end });
    else {
      if (literal(found) === undefined) onStray?.({ start, end });
      addText(end, literal(found));
    }
    done = end;
  }
  addText(line.length);
  return parts;
}

/** Reads `{name}` and doubled braces. Any other brace goes to `onStray`, and stays as text. */
export function parseLine(line: string, onStray?: (stray: Extent) => void): Pattern {
  return parse(line, OWN, onStray);
}

/** Reads other tools' text, in which `{x}`, `{{x}}`, `%x%`, `%{x}` and `${x}` are placeholders and all else is words. */
export function parseForeignLine(line: string): Pattern {
  return parse(line, FOREIGN);
}
