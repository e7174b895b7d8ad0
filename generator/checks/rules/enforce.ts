import {
  cellName,
  covers,
  languageAt,
  localeAxis,
  servedLines,
  withBorrowers,
} from "../../content/pool/grid.ts";
import type { Cell, Line, Passage, Pool, PoolRule } from "../../content/pool/model.ts";
import { isTextRule } from "../../content/rules/model.ts";
import { findingOf } from "../../diagnostics/code.ts";
import type { Finding, Report } from "../../diagnostics/finding.ts";
import { breachesOf, createRuleFinder, type RuleHit, type TextRule } from "../../runtime/text-rules.ts";
import { placeholdersIn } from "../../syntax/line/pattern.ts";
import type { Wording } from "../../syntax/line/wording.ts";
import { wordingOf } from "../../syntax/line/wording.ts";
import { spanIn } from "../../syntax/text/located.ts";
import { anyOf, describeBreach } from "./breach.ts";
import { hitsIn, measureOf, spanInWording } from "./search.ts";
import type { Waiving } from "./waiving.ts";

type PoolTextRule = PoolRule & TextRule;
type Finder = (text: string) => RuleHit<PoolTextRule>[];

/** For each language, the texts in which an earlier run found none of these same rules' phrases. */
export type PhraseFreeLines = Map<string | undefined, Set<string>>;

/** A rule that reaches a passage, and the cell through which it does. */
interface ReachingRule {
  readonly rule: PoolRule;
  readonly cell: Cell | undefined;
}

/** An English line that stands in for a Vietnamese one cannot hold the Vietnamese phrase. */
function reaches(pool: Pool, rule: PoolRule, cell: Cell): boolean {
  const acrossLocales = cell.lender && pool.fallback && pool.axes[pool.fallback.axis] === localeAxis(pool);
  return !cell.silent && !(rule.type === "require" && acrossLocales) && covers(pool, rule, cell);
}

/** The rules that a passage's lines must keep, for each language in which those lines are written. */
function rulesReaching(pool: Pool, { cells }: Passage): Map<string | undefined, ReachingRule[]> {
  const reaching = new Map<string | undefined, ReachingRule[]>();
  if (cells.length === 0) {
    const everywhere = pool.rules.filter(
      (rule) => rule.type !== "require" && !rule.when && !rule.unless && !rule.guide?.lang,
    );
    return reaching.set(
      pool.lang,
      everywhere.map((rule) => ({ rule, cell: undefined })),
    );
  }
  for (const cell of withBorrowers(cells)) {
    const written = languageAt(pool, cell.lender ?? cell);
    for (const rule of pool.rules) {
      if (!reaches(pool, rule, cell)) continue;
      const lang = written ?? rule.guide?.lang;
      const list = reaching.get(lang) ?? [];
      if (!list.some((each) => each.rule === rule)) list.push({ rule, cell });
      reaching.set(lang, list);
    }
  }
  return reaching;
}

function bannedParams(line: Line, rule: PoolRule & { type: "banParams" }): Finding[] {
  return placeholdersIn(line.pattern).flatMap(({ name, start, end }) => {
    const banned = rule.names.find(({ text }) => text === name);
    if (!banned) return [];
    const related = [{ message: "banned", span: banned.span }];
    const help = "Reword it without that param.";
    return findingOf(rule, spanIn(line, start, end), `this line uses {${name}}`, help, { related });
  });
}

interface Searched {
  readonly wording: Wording;
  readonly hits: readonly RuleHit<PoolTextRule>[];
  readonly lang: string | undefined;
}

function findingsIn(pool: Pool, line: Line, rule: PoolRule, { wording, hits, lang }: Searched): Finding[] {
  if (rule.type === "banParams") return bannedParams(line, rule);
  if (!isTextRule(rule) || (rule.type === "require" && rule.per !== "line")) return [];
  const { text } = wording;
  return breachesOf(rule, text, hits, measureOf(wording, pool.params)).map((breach) =>
    describeBreach(breach, { name: "this line", text, lang }, spanInWording(line, wording, breach)),
  );
}

/** `require` for each cell or for the pool. A waiver on any line of a cell excuses that cell. */
function reportUnmet(
  pool: Pool,
  satisfying: Map<PoolRule, Set<Line>>,
  waiving: Waiving,
  report: Report,
): void {
  for (const rule of pool.rules) {
    if (rule.type !== "require" || rule.per === "line" || pool.doubted.has("lines")) continue;
    const cells = pool.cells.filter((cell) => reaches(pool, rule, cell) && servedLines(cell).length > 0);
    const isMet = (cell: Cell): boolean =>
      !!cell.doubtful || servedLines(cell).some((line) => satisfying.get(rule)?.has(line));
    const said = new Set<unknown>();
    for (const scope of rule.per === "pool" ? [cells] : cells.map((cell) => [cell])) {
      const [cell] = scope;
      if (
        !cell ||
        scope.some(isMet) ||
        scope.flatMap(servedLines).some((line) => waiving.excuses(line.waivers, { rule: rule.id }))
      )
        continue;
      const span =
        rule.per === "pool"
          ? rule.guide
            ? pool.nameSpan
            : rule.span
          : ((cell.lender ?? cell).heading ?? servedLines(cell)[0] ?? rule.span);
      if (said.has(span)) continue;
      said.add(span);
      const where =
        rule.per === "pool" ? `the cells of ${pool.name} that this rule covers` : cellName(pool, cell);
      const related = span === rule.span ? [] : [{ message: "required", span: rule.span }];
      report(
        findingOf(
          rule,
          span,
          `no line in ${where} says ${anyOf(rule.phrases)}`,
          "Work it into one of the lines.",
          { related },
        ),
      );
    }
  }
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
  for (const passage of pool.passages) {
    for (const [lang, reaching] of rulesReaching(pool, passage)) {
      const find = finders.get(lang) ?? createRuleFinder(textRules, lang);
      finders.set(lang, find);
      const searches = reaching.some(({ rule }) => rule.type === "ban" || rule.type === "require");
      const known = phraseFree && (phraseFree.get(lang) ?? new Set<string>());
      if (known) phraseFree.set(lang, known);
      for (const line of passage.lines) {
        const wording = wordingOf(line.pattern);
        const hits = searches && !known?.has(line.text) ? hitsIn(find, wording) : [];
        if (searches && hits.length === 0) known?.add(line.text);
        for (const { tag } of hits) {
          if (tag.rule.type === "require")
            satisfying.set(tag.rule, (satisfying.get(tag.rule) ?? new Set<Line>()).add(line));
        }
        for (const { rule, cell } of reaching) {
          if (rule.type === "ban" && hits.length === 0) continue;
          for (const finding of findingsIn(pool, line, rule, { wording, hits, lang })) {
            if (waiving.excuses(line.waivers, finding)) continue;
            report(
              cell?.lender
                ? { ...finding, message: `${finding.message}, and ${cellName(pool, cell)} inherits it` }
                : finding,
            );
          }
        }
      }
    }
  }
  reportUnmet(pool, satisfying, waiving, report);
}
