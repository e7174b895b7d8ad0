/**
 * Applies bans, required phrases and limits to one text. The build and `checkText` both run this code.
 *
 * @module
 */
import { emojiRanges, graphemes, rangesOf } from "./graphemes.ts";
import { createPhraseFinder, type PhraseHit } from "./phrases.ts";

/** A phrase in a rule, with what to say in its place. */
export interface Phrase {
  readonly text: string;
  readonly use?: readonly string[];
  /** What to do instead, where that is not a wording. */
  readonly advice?: string | undefined;
}

/** A rule that one text can break. */
export type TextRule = { readonly id: string; readonly why: string } & (
  | {
      readonly type: "ban";
      readonly phrases: readonly Phrase[];
      readonly except: readonly string[];
      readonly atMost: number;
    }
  | { readonly type: "require"; readonly phrases: readonly Phrase[] }
  | { readonly type: "maxLength" | "maxEmoji"; readonly limit: number }
  | { readonly type: "ascii" }
);

/** Where a text breaks a rule. `phrase` is the banned phrase, and `count` what a limit measured. */
export interface Breach<Rule extends TextRule = TextRule> {
  readonly rule: Rule;
  readonly start: number;
  readonly end: number;
  readonly phrase?: Phrase;
  readonly count?: number;
}

/** A place where a rule's phrase stands or, with no `phrase`, one of its exceptions. */
export type RuleHit<Rule extends TextRule> = PhraseHit<{ readonly rule: Rule; readonly phrase?: Phrase }>;

/** How to measure a text whose characters are not all literal. */
export interface Measure {
  /** Line breaks and tabs are layout in a draft or a reply, so `ascii` allows them there. */
  readonly multiline?: boolean;
  /** The length that a piece of the text stands for, where that is not its own. */
  readonly widths?: readonly { readonly start: number; readonly end: number; readonly width: number }[];
}

/** Prepares one search for the phrases and exceptions of all the rules. */
export function createRuleFinder<Rule extends TextRule>(
  rules: readonly Rule[],
  lang?: string,
): (text: string) => RuleHit<Rule>[] {
  const phrases: [string, RuleHit<Rule>["tag"]][] = [];
  for (const rule of rules) {
    if (rule.type !== "ban" && rule.type !== "require") continue;
    for (const phrase of rule.phrases) {
      phrases.push([phrase.text, { rule, phrase }]);
      // With "app" to be called "mobile app", the right wording must not be a breach itself.
      for (const use of phrase.use ?? []) {
        if (use.length > phrase.text.length && use.toLowerCase().includes(phrase.text.toLowerCase()))
          phrases.push([use, { rule }]);
      }
    }
    if (rule.type === "ban") for (const text of rule.except) phrases.push([text, { rule }]);
  }
  return createPhraseFinder(phrases, lang);
}

function banned<Rule extends TextRule>(
  rule: Rule,
  text: string,
  hits: readonly RuleHit<Rule>[],
): Breach<Rule>[] {
  const own = hits
    .filter((hit) => hit.tag.rule === rule)
    .sort((a, b) => a.start - b.start || b.end - a.end || Number(!!a.tag.phrase) - Number(!!b.tag.phrase));
  const breaches: Breach<Rule>[] = [];
  // A hit inside an exception is allowed, and one inside a longer hit is the same mistake.
  let coveredTo = -1;
  for (const { tag, start, end } of own) {
    // "Github" for "GitHub" differs only in case, and the right spelling is no breach.
    const isRight = tag.phrase?.use?.includes(text.slice(start, end));
    if (tag.phrase && !isRight && end > coveredTo) breaches.push({ rule, start, end, phrase: tag.phrase });
    coveredTo = Math.max(coveredTo, end);
  }
  return breaches;
}

/** The length of a text in graphemes, and the offset at which it passes `limit`. */
export function measureLength(
  text: string,
  limit: number,
  widths: Measure["widths"] = [],
): { length: number; overflow: number } {
  let length = 0;
  let overflow = text.length;
  let offset = 0;
  const add = (units: number, width: number): void => {
    if (length <= limit && length + width > limit) overflow = offset;
    length += width;
    offset += units;
  };
  for (const { start, end, width } of [...widths, { start: text.length, end: text.length, width: 0 }]) {
    for (const grapheme of graphemes(text.slice(offset, start))) add(grapheme.length, 1);
    add(end - start, width);
  }
  return { length, overflow };
}

/** The breaches of one rule, given the text and the hits that `createRuleFinder` found in it. */
export function breachesOf<Rule extends TextRule>(
  rule: Rule,
  text: string,
  hits: readonly RuleHit<Rule>[],
  measure: Measure = {},
): Breach<Rule>[] {
  switch (rule.type) {
    case "ban": {
      if (hits.length === 0) return [];
      const all = banned(rule, text, hits);
      return all.slice(rule.atMost).map((breach) => ({ ...breach, count: all.length }));
    }
    case "require":
      return hits.some((hit) => hit.tag.rule === rule) ? [] : [{ rule, start: 0, end: text.length }];
    case "maxLength": {
      const atMost = (measure.widths ?? []).reduce((sum, { width }) => sum + width, text.length);
      if (atMost <= rule.limit) return [];
      const { length, overflow } = measureLength(text, rule.limit, measure.widths);
      return length > rule.limit ? [{ rule, start: overflow, end: text.length, count: length }] : [];
    }
    case "maxEmoji": {
      const all = emojiRanges(text);
      return all.slice(rule.limit).map((range) => ({ rule, ...range, count: all.length }));
    }
    case "ascii":
      return rangesOf(text, measure.multiline ? /[^ -~\t\r\n]+/g : /[^ -~]+/g)
        .map((range) => ({ rule, ...range }))
        .filter(({ start }) => !measure.widths?.some((piece) => piece.start <= start && start < piece.end));
  }
}
