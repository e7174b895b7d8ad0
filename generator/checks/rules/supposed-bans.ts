import { languageName } from "../../content/language.ts";
import { covers, isSelected, languageAt, selects } from "../../content/pool/grid.ts";
import type { Cell, Pool, PoolRule } from "../../content/pool/model.ts";
import type { RulePhrase } from "../../content/rules/model.ts";
import { countWords, quotedWords } from "../../content/tone/entries.ts";
import { bansQuote } from "../../content/tone/grammar.ts";
import { partCalled } from "../../content/tone/labels.ts";
import { quote } from "../../diagnostics/wording.ts";
import { type Ban, isPlainBan } from "./near-ban.ts";
import { partsOf, respellingsOf } from "./other-readings.ts";

/** Why a phrase is not banned after all. */
export interface Gap {
  /** Follows `this line says "…", `. */
  readonly message: string;
  readonly help: string;
  readonly ban?: { readonly rule: Ban; readonly phrase: RulePhrase };
}

/** A phrase that a writer may believe to be banned. */
export interface SupposedBan {
  readonly text: string;
  /** Nothing in a cell where nobody would believe so. */
  readonly gapIn: (cell: Cell) => Gap | undefined;
}

function besideBan(pool: Pool, rule: PoolRule & Ban, phrase: RulePhrase): SupposedBan[] {
  const ban = { rule, phrase };
  const whereInForce = (texts: readonly string[], message: string, help: string): SupposedBan[] =>
    texts.map((text) => ({
      text,
      gapIn: (cell) => (covers(pool, rule, cell, cell) ? { message, help, ban } : undefined),
    }));
  return [
    ...whereInForce(
      respellingsOf(phrase),
      `but the ban is spelt ${quote(phrase.text)}`,
      "Reword it, and ban this spelling too.",
    ),
    ...whereInForce(
      partsOf(phrase, rule.guide?.lang),
      `which stands in an entry that bans only ${quote(phrase.text)}`,
      "In that entry, put quotes around just what is banned.",
    ),
  ];
}

function inOtherLanguages(pool: Pool, rule: PoolRule & Ban, phrase: RulePhrase): SupposedBan[] {
  const own = rule.guide?.lang;
  // One word may be innocent in another language, as "pain" is in French.
  if (!own || countWords(phrase.text) < 2) return [];
  function gapIn(cell: Cell): Gap | undefined {
    const lang = languageAt(pool, cell);
    if (!lang || covers(pool, rule, cell, cell) || !isSelected(pool, rule, cell)) return undefined;
    return {
      message: `which is banned in ${languageName(own ?? "")}, and the line is marked as ${languageName(lang)}`,
      help: `If ${quote(lang)} is the wrong tag, mend it. To ban the phrase in every language, remove "lang" from the guide.`,
      ban: { rule, phrase },
    };
  }
  return [{ text: phrase.text, gapIn }];
}

function inNotes({ notes, axes }: Pool): SupposedBan[] {
  const gap = {
    message: "which only a note speaks against",
    help: 'To ban it, write a rule with "ban" in the front-matter.',
  };
  return notes.flatMap(({ markdown, selection }) =>
    markdown
      .split(/\n(?![-*+] )|\.\s/)
      .filter((sentence) => bansQuote(sentence) || partCalled(sentence.split(/[:：]/)[0] ?? "") === "banned")
      .flatMap(quotedWords)
      .map((text) => ({
        text,
        gapIn: ({ index }: Cell) => (selects(axes, selection, index) ? gap : undefined),
      })),
  );
}

export function supposedBans(pool: Pool): SupposedBan[] {
  const nearRules = pool.rules
    .filter(isPlainBan)
    .flatMap((rule) =>
      rule.phrases.flatMap((phrase) => [
        ...besideBan(pool, rule, phrase),
        ...inOtherLanguages(pool, rule, phrase),
      ]),
    );
  return [...nearRules, ...inNotes(pool)];
}
