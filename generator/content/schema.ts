import * as z from "zod";
import { asLanguageTag } from "./language.ts";

// YAML reaches these schemas as the strings that were typed, so each says what it expects.

export const text = z.string().min(1);

function fromText<Schema extends z.ZodType>(read: (typed: string) => unknown, schema: Schema) {
  return z.preprocess((value) => (typeof value === "string" ? (read(value.trim()) ?? value) : value), schema);
}

export function count(least: number) {
  return fromText((typed) => (/^-?\d+$/.test(typed) ? Number(typed) : undefined), z.int().min(least));
}

export const decimal = fromText(
  (typed) => (/^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(typed) ? Number(typed) : undefined),
  z.number(),
);

export const flag = fromText(
  (typed) =>
    /^(?:true|yes|on)$/i.test(typed) ? true : /^(?:false|no|off)$/i.test(typed) ? false : undefined,
  z.boolean(),
);

/** One of a few words, in any letter case. */
export function choice<const Word extends string>(words: readonly Word[]) {
  return fromText((typed) => words.find((word) => word.toLowerCase() === typed.toLowerCase()), z.enum(words));
}

/** A list, or one bare value in its place. */
export function many<Item extends z.ZodType>(item: Item) {
  return z.preprocess(
    (value) => (value === null ? [] : Array.isArray(value) ? value : [value]),
    z.array(item),
  );
}

/** A map whose keys the writer chooses. Read it from the data tree, which keeps their order. */
export function dictionary<Value extends z.ZodType>(value: Value) {
  return z.preprocess((given) => given ?? {}, z.record(z.string(), value));
}

export const languageTag = z
  .string()
  .refine((typed) => asLanguageTag(typed) !== undefined, "a language tag, such as en, vi or pt-BR")
  .overwrite((typed) => asLanguageTag(typed) ?? typed)
  .describe("The language, as a BCP 47 tag.");
