/** Offsets in the line as typed. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** Words that are said as they stand. A doubled brace is a text of its own, one brace long. */
export interface Text extends Extent {
  readonly type: "text";
  readonly text: string;
}

/** Where a param's value goes. */
export interface Placeholder extends Extent {
  readonly type: "placeholder";
  readonly name: string;
}

export type Part = Text | Placeholder;

/** A parsed line. Whatever needs to know what a line holds walks this. */
export type Pattern = readonly Part[];

export function placeholdersIn(pattern: Pattern): Placeholder[] {
  return pattern.filter((part) => part.type === "placeholder");
}

/** A pattern as a writer would type it. */
export function printPattern(pattern: Pattern): string {
  return pattern
    .map((part) => (part.type === "text" ? part.text.replace(/[{}]/g, "$&$&") : `{${part.name}}`))
    .join("");
}
