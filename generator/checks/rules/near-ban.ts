import { localeOf } from "../../content/language.ts";
import type { Pool, PoolRule } from "../../content/pool/model.ts";
import { wordingsOf } from "../../content/pool/wordings.ts";
import type { Rule, RulePhrase } from "../../content/rules/model.ts";
import { nearBan } from "../../diagnostics/codes/rules.ts";
import type { Finding, Report } from "../../diagnostics/finding.ts";
import { spellingFixes } from "../../diagnostics/fix.ts";
import type { Span } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { languageOf } from "../../runtime/fold.ts";
import { createRuleFinder } from "../../runtime/text-rules.ts";
import type { Extent } from "../../syntax/line/pattern.ts";
import { searchableText } from "../../syntax/line/wording.ts";
import { stemmerFor } from "../../syntax/text/stems.ts";
import { readingsFor } from "./reach.ts";
import { spanInWording } from "./search.ts";

export type Ban = Rule & { readonly type: "ban" };

/** Other forms of the words of a banned phrase, in a text. */
export interface NearMiss extends Extent {
  readonly rule: Ban;
  readonly phrase: RulePhrase;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const PLAIN_WORDS = /^[\p{L}\p{M}]+(?:[ '’-][\p{L}\p{M}]+)*$/u;

/** A ban that counts its hits, or heeds case, is about one spelling. */
export function isPlainBan<Given extends Rule>(rule: Given): rule is Given & Ban {
  return rule.type === "ban" && rule.atMost === 0 && !rule.matchCase;
}

/** Nothing if the language has no stemmer, or no ban has a phrase of plain words. */
export function createNearMissFinder(
  bans: readonly Ban[],
  lang: string | undefined,
): ((text: string) => NearMiss[]) | undefined {
  const stem = bans.length > 0 ? stemmerFor(localeOf(lang ?? "")?.language ?? "") : undefined;
  if (!stem) return undefined;
  const lower = (word: string): string =>
    (languageOf(lang) === "tr" ? word.toLocaleLowerCase("tr") : word.toLowerCase()).normalize();
  const stemsOf = (text: string): string[] => Array.from(text.matchAll(WORD), ([word]) => stem(lower(word)));
  const byFirstStem = new Map<string, { rule: Ban; phrase: RulePhrase; stems: string[] }[]>();
  for (const rule of bans) {
    for (const phrase of rule.phrases.filter(({ text }) => PLAIN_WORDS.test(text))) {
      const stems = stemsOf(phrase.text);
      // With "emails" to be written "email", the stem is not what is banned.
      if (phrase.use?.some((use) => stemsOf(use).join() === stems.join())) continue;
      byFirstStem.set(stems[0] ?? "", [...(byFirstStem.get(stems[0] ?? "") ?? []), { rule, phrase, stems }]);
    }
  }
  if (byFirstStem.size === 0) return undefined;
  const findExact = createRuleFinder(bans, lang);
  return (text) => {
    const words = [...text.matchAll(WORD)];
    const misses = words.flatMap(({ 0: first, index: start }, at) =>
      (byFirstStem.get(stem(lower(first))) ?? []).flatMap(({ rule, phrase, stems }) => {
        const last = words[at + stems.length - 1];
        const end = last ? last.index + last[0].length : start;
        const found = lower(text.slice(start, end));
        const isAlike =
          PLAIN_WORDS.test(found) &&
          stems.every((each, offset) => stem(lower(words[at + offset]?.[0] ?? "")) === each);
        return isAlike && found !== lower(phrase.text) ? { rule, phrase, start, end } : [];
      }),
    );
    const exact = misses.length > 0 ? findExact(text) : [];
    return misses.filter(
      (miss, index) =>
        miss.start !== misses[index - 1]?.start &&
        !exact.some(
          ({ tag, start, end }) =>
            start < miss.end && miss.start < end && (tag.phrase || tag.rule === miss.rule),
        ),
    );
  };
}

export function describeNearMiss({ phrase }: NearMiss, found: string, span: Span): Finding {
  const shared = [...phrase.text].findIndex(
    (letter, at) => letter.toLowerCase() !== [...found][at]?.toLowerCase(),
  );
  const common = shared === -1 ? phrase.text : [...phrase.text].slice(0, shared).join("");
  // A star frees only the end of a phrase, so it cannot stand for a change in an earlier word.
  const wider = common.length > phrase.text.lastIndexOf(" ") + 3 ? `${common}*` : undefined;
  const help = `Reword it, and ban ${wider ? `${quote(wider)} to catch every ending` : `${quote(found)} too`}. If this form is fine, list it under the rule's "except" or the guide's "allow".`;
  const fixes = wider ? spellingFixes(phrase.span, { typed: phrase.text, candidate: wider, help }) : [];
  return nearBan(span, `${quote(found)} is a form of ${quote(phrase.text)}, which is banned`, help, {
    related: [{ message: "banned", span: phrase.span }],
    fixes,
  });
}

export function warnOfNearBans(pool: Pool, report: Report): void {
  const isOn = ({ guide }: PoolRule): boolean =>
    !(guide ? [guide] : (pool.guides ?? [])).some(({ off }) => off.includes(nearBan.id));
  const bans = pool.rules.filter(isPlainBan).filter(isOn);
  const finders = new Map<string | undefined, ReturnType<typeof createNearMissFinder>>();
  for (const passage of bans.length > 0 ? pool.passages : []) {
    for (const { written, lang, rules } of readingsFor(pool, passage)) {
      if (!finders.has(lang)) finders.set(lang, createNearMissFinder(bans, lang));
      const find = finders.get(lang);
      for (const line of find ? passage.lines : []) {
        const applies = ({ rule }: NearMiss): boolean =>
          rules.some((each) => each.rule === rule) && !line.waivers.some((waiver) => waiver.rule === rule.id);
        for (const wording of wordingsOf(line.pattern, pool.params, written) ?? []) {
          for (const miss of find?.(searchableText(wording)).filter(applies) ?? [])
            report(
              describeNearMiss(
                miss,
                wording.text.slice(miss.start, miss.end),
                spanInWording(line, wording, miss),
              ),
            );
        }
      }
    }
  }
}
