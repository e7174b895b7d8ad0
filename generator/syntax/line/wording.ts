import { type Mapped, TextBuilder } from "../text/located.ts";
import type { Extent, Placeholder, Text } from "./pattern.ts";

/** Stands in a wording for the value of a param. */
export interface Slot extends Extent {
  readonly name: string;
}

/** What a line says, as rules see it. It maps back to the line as typed, and its slots are ranges of its own text. */
export interface Wording extends Mapped {
  readonly slots: readonly Slot[];
}

export function plainWording(text: string): Wording {
  return { text, start: 0, end: text.length, slots: [] };
}

/** The wording of a pattern in which every choice is made. */
export function wordingOf(parts: readonly (Text | Placeholder)[]): Wording {
  const builder = new TextBuilder();
  const slots: Slot[] = [];
  for (const part of parts) {
    const start = builder.text.length;
    builder.add(part.type === "text" ? part.text : `{${part.name}}`, part.start, part.end);
    if (part.type === "placeholder") slots.push({ name: part.name, start, end: builder.text.length });
  }
  return { ...builder.mapped(), slots };
}

/** The text with each of these ranges filled with one character, so that every offset holds. */
export function blankOut(text: string, ranges: readonly Extent[], filler: string): string {
  let blanked = "";
  let done = 0;
  for (const { start, end } of ranges) {
    blanked += text.slice(done, start) + filler.repeat(end - start);
    done = end;
  }
  return blanked + text.slice(done);
}
