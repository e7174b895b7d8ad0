import type { RulePhrase } from "../../content/rules/model.ts";
import { countWords, LONGEST_PHRASE } from "../../content/tone/entries.ts";
import { knowsKeywordsOf } from "../../content/tone/grammar.ts";

// What else the writer of a banned phrase may have meant. Each is looked for, and matters only if a line says it.

/** A shorter word is too common to hint at anything. */
const TELLING_LENGTH = 5;

/** The phrase with its apostrophes left out or put in, or with its last vowel elided, as in "afin d'". */
export function respellingsOf({ text }: RulePhrase): string[] {
  // One word often has such a twin: "well" and "we'll".
  if (countWords(text) < 2) return [];
  const withApostrophe = Array.from(
    text.matchAll(/(?<=[a-z])(?=[a-z]{1,2}(?![\p{L}'’]))/giu),
    ({ index }) => `${text.slice(0, index)}'${text.slice(index)}`,
  );
  const others = [text.replace(/(?<=\p{L})['’](?=\p{L})/gu, ""), text.replace(/[aeio]$/, "'")];
  return [...others, ...withApostrophe].filter((each) => each !== text);
}

/** Either end of a phrase, if it has several words, the longest among them, and at least half of the letters. */
function endsOf(words: readonly string[]): string[] {
  const lengthOf = (run: readonly string[]): number => run.join("").length;
  const longest = Math.max(TELLING_LENGTH, ...words.map(({ length }) => length));
  return words
    .flatMap((_, cut) => (cut > 0 ? [words.slice(0, cut), words.slice(cut)] : []))
    .filter((run) => run.length > 1 && 2 * lengthOf(run) >= lengthOf(words))
    .filter((run) => run.some(({ length }) => length === longest))
    .map((run) => run.join(" "));
}

/** The parts of an entry without quotes that may be the phrase, while the rest of it is a remark or an order. */
export function partsOf({ text, besides }: RulePhrase, lang: string | undefined): string[] {
  if (!besides) return [];
  const words = text.split(/\s+/);
  const mayBeOrder = words.length > 1 && /^\p{Lu}/u.test(text) && !knowsKeywordsOf(lang);
  const remarks = besides.flatMap((remark) => remark.split(/[,;]/)).map((remark) => remark.trim());
  return [
    ...endsOf(words),
    ...(mayBeOrder ? words.slice(1) : []),
    ...remarks.filter((remark) => countWords(remark) > 1 && countWords(remark) <= LONGEST_PHRASE),
  ].filter(({ length }) => length >= TELLING_LENGTH);
}
