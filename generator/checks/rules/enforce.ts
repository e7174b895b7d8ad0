import { cellName, languageAt, servingsOf } from "../../content/pool/grid.ts";
import type { Cell, Line, Passage, Pool, PoolRule } from "../../content/pool/model.ts";
import type { PossibleWording } from "../../content/pool/wordings.ts";
import { wordingsOf } from "../../content/pool/wordings.ts";
import { isTextRule } from "../../content/rules/model.ts";
import { findingOf } from "../../diagnostics/code.ts";
import type { Finding, Report } from "../../diagnostics/finding.ts";
import { createRuleFinder, type RuleHit, type TextRule } from "../../runtime/text-rules.ts";
import { paramsIn } from "../../syntax/line/pattern.ts";
import type { Wording } from "../../syntax/line/wording.ts";
import { spanIn } from "../../syntax/text/located.ts";
import { describeBreach } from "./breach.ts";
import { reaches, reportUnmet } from "./required.ts";
import { breachesInLine, describeGiven, hitsIn, spanInWording } from "./search.ts";
import type { Waiving } from "./waiving.ts";

type PoolTextRule = PoolRule & TextRule;
type Finder = (text: string) => RuleHit<PoolTextRule>[];

/** For each language, the texts in which an earlier run found none of these same rules' phrases. */
export type PhraseFreeLines = Map<string, Set<string>>;

/** A rule that reaches a passage, and the cell that inherits the passage if that is the only way it does. */
interface ReachingRule {
  readonly rule: PoolRule;
  readonly heir?: Cell | undefined;
}

/** The rules that a passage's lines must keep in one language that they are written in. */
interface Reading {
  readonly written: string | undefined;
  /** For comparing letters: the guide's language, if theirs is unknown. */
  readonly lang: string | undefined;
  readonly rules: ReachingRule[];
}

function readingsFor(pool: Pool, passage: Passage): Reading[] {
  if (passage.cells.length === 0) {
    const everywhere = pool.rules.filter(
      (rule) => rule.type !== "require" && !rule.when && !rule.unless && !rule.guide?.lang,
    );
    return [{ written: undefined, lang: pool.lang, rules: everywhere.map((rule) => ({ rule })) }];
  }
  const readings = new Map<string, Reading>();
  // The passage's own cells come first, so that a finding names an heir only where it must.
  for (const serving of servingsOf(passage).sort(
    (a, b) => Number(a.cell !== a.writer) - Number(b.cell !== b.writer),
  )) {
    const written = languageAt(pool, serving.writer);
    for (const rule of pool.rules) {
      if (!reaches(pool, rule, serving)) continue;
      const lang = written ?? rule.guide?.lang;
      const reading = readings.get(`${written} ${lang}`) ?? { written, lang, rules: [] };
      readings.set(`${written} ${lang}`, reading);
      if (!reading.rules.some((each) => each.rule === rule))
        reading.rules.push({ rule, heir: serving.cell === serving.writer ? undefined : serving.cell });
    }
  }
  return [...readings.values()];
}

function bannedParams(line: Line, rule: PoolRule & { type: "banParams" }): Finding[] {
  return paramsIn(line.pattern).flatMap(({ name, start, end }) => {
    const banned = rule.names.find(({ text }) => text === name);
    if (!banned) return [];
    const related = [{ message: "banned", span: banned.span }];
    const help = "Reword it without that param.";
    return findingOf(rule, spanIn(line, start, end), `this line uses {${name}}`, help, { related });
  });
}

interface Searched {
  readonly wordings: readonly PossibleWording[];
  readonly hits: ReadonlyMap<Wording, readonly RuleHit<PoolTextRule>[]> | undefined;
  readonly lang: string | undefined;
}

function findingsIn(pool: Pool, line: Line, rule: PoolRule, { wordings, hits, lang }: Searched): Finding[] {
  if (rule.type === "banParams") return bannedParams(line, rule);
  if (!isTextRule(rule) || (rule.type === "require" && rule.per !== "line") || (rule.type === "ban" && !hits))
    return [];
  return breachesInLine(rule, wordings, pool.params, (wording) => hits?.get(wording) ?? []).map(
    ({ breach, wording }) => {
      const subject = { name: "this line", text: wording.text, lang };
      const finding = describeBreach(breach, subject, spanInWording(line, wording, breach));
      return { ...finding, message: finding.message + describeGiven(wording) };
    },
  );
}

/** Holds every line to the rules of each cell that serves it, whether the pool's own or a guide's. */
export function enforceRules(
  pool: Pool,
  phraseFree: PhraseFreeLines | undefined,
  waiving: Waiving,
  report: Report,
): void {
  const textRules = pool.rules.filter(isTextRule);
  const finders = new Map<string | undefined, Finder>();
  const satisfying = new Map<PoolRule, Set<Line>>();

  function search(line: Line, { written, lang, rules }: Reading): Searched {
    const wordings = wordingsOf(line.pattern, pool.params, written) ?? [];
    const key = `${written} ${lang}`;
    const known = phraseFree && (phraseFree.get(key) ?? new Set<string>());
    if (known) phraseFree.set(key, known);
    if (known?.has(line.text) || !rules.some(({ rule }) => rule.type === "ban" || rule.type === "require"))
      return { wordings, hits: undefined, lang };
    const find = finders.get(lang) ?? createRuleFinder(textRules, lang);
    finders.set(lang, find);
    const found = wordings.map((wording) => hitsIn(find, wording));
    if (found.every(({ length }) => length === 0)) {
      known?.add(line.text);
      return { wordings, hits: undefined, lang };
    }
    // A line meets a requirement only if it does so however its choices fall.
    for (const { tag } of found[0] ?? []) {
      if (tag.rule.type === "require" && found.every((hits) => hits.some((hit) => hit.tag.rule === tag.rule)))
        satisfying.set(tag.rule, (satisfying.get(tag.rule) ?? new Set<Line>()).add(line));
    }
    return { wordings, hits: new Map(wordings.map((wording, index) => [wording, found[index] ?? []])), lang };
  }

  for (const passage of pool.passages) {
    for (const reading of readingsFor(pool, passage)) {
      for (const line of passage.lines) {
        const searched = search(line, reading);
        for (const { rule, heir } of reading.rules) {
          for (const finding of findingsIn(pool, line, rule, searched)) {
            if (waiving.excuses(line.waivers, finding)) continue;
            report(
              heir
                ? { ...finding, message: `${finding.message}, and ${cellName(pool, heir)} inherits it` }
                : finding,
            );
          }
        }
      }
    }
  }
  reportUnmet(pool, satisfying, waiving, report);
}
