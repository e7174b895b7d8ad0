/** Offsets in the line as typed. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** Words that are said as they stand. An escaped brace is a text of its own, one brace long. */
export interface Text extends Extent {
  readonly type: "text";
  readonly text: string;
}

export const NUMBER_FORMATS = ["number", "integer", "percent"] as const;

/** Where a param's value goes. */
export interface Placeholder extends Extent {
  readonly type: "placeholder";
  readonly name: string;
  /** How the value is written as a number. `#` is the number of the plural around it. */
  readonly format?: (typeof NUMBER_FORMATS)[number] | "#";
}

export const CHOICE_KINDS = ["plural", "selectordinal", "select"] as const;
export const PLURAL_FORMS: readonly string[] = ["zero", "one", "two", "few", "many", "other"];

/** Its extent is that of its key. */
export interface Branch extends Extent {
  /** A plural form, `=N`, a value of a select, or `other`. */
  readonly key: string;
  readonly pattern: Pattern;
}

/** Says one of its branches, by the value of a param. */
export interface Choice extends Extent {
  readonly type: "choice";
  readonly name: string;
  readonly kind: (typeof CHOICE_KINDS)[number];
  readonly branches: readonly Branch[];
}

export type Part = Text | Placeholder | Choice;

/** A parsed line. Whatever needs to know what a line holds walks this. */
export type Pattern = readonly Part[];

/** Each part that names a param, also inside branches. */
export function paramsIn(pattern: Pattern, found: (Placeholder | Choice)[] = []): (Placeholder | Choice)[] {
  for (const part of pattern) {
    if (part.type === "choice" || (part.type === "placeholder" && part.format !== "#")) found.push(part);
    if (part.type === "choice") for (const branch of part.branches) paramsIn(branch.pattern, found);
  }
  return found;
}

/** A choice's opening, up to its first branch: enough to point at. */
export function headOf(part: Placeholder | Choice): Extent {
  return part.type === "choice"
    ? { start: part.start, end: (part.branches[0]?.start ?? part.end) - 1 }
    : part;
}

/** Whether a part takes its param as a number, which it does in a language. */
export function isNumeric(part: Placeholder | Choice): boolean {
  return part.type === "choice" ? part.kind !== "select" : part.format !== undefined;
}

/** Whether a line holds nothing but text and bare placeholders. */
export function isSimple(pattern: Pattern): boolean {
  return pattern.every((part) => part.type === "text" || (part.type === "placeholder" && !part.format));
}

function printPart(part: Part, within: "line" | "select" | "plural"): string {
  if (part.type === "text") {
    if (within === "line") return part.text.replace(/[{}]/g, "$&$&");
    return part.text.replace(within === "plural" ? /[{}#]/g : /[{}]/g, "{'$&'}");
  }
  if (part.type === "placeholder") {
    const { name, format } = part;
    if (format === "#") return format;
    return `{${[name, format && "number", format !== "number" && format].filter(Boolean).join(", ")}}`;
  }
  const inner = part.kind === "select" && within !== "plural" ? "select" : "plural";
  const branches = part.branches.map(
    ({ key, pattern }) => `${key} {${pattern.map((each) => printPart(each, inner)).join("")}}`,
  );
  return `{${part.name}, ${part.kind}, ${branches.join(" ")}}`;
}

/** A pattern as a writer would type it. */
export function printPattern(pattern: Pattern): string {
  return pattern.map((part) => printPart(part, "line")).join("");
}
