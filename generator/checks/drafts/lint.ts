import { differInLanguage } from "../../content/language.ts";
import { isTextRule, type RulePhrase } from "../../content/rules/model.ts";
import { type Guide, type GuideRule, guardrailsOf } from "../../content/tone/model.ts";
import { nearBan } from "../../diagnostics/codes/rules.ts";
import type { Finding, Report } from "../../diagnostics/finding.ts";
import { lastAtOrBefore, restOfLine } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { createPhraseFinder } from "../../runtime/phrases.ts";
import {
  type Breach,
  breachesOf,
  createRuleFinder,
  type RuleHit,
  type TextRule,
} from "../../runtime/text-rules.ts";
import { holdsIn } from "../../runtime/tone.ts";
import type { Draft, Paragraph } from "../../syntax/draft.ts";
import { plainWording } from "../../syntax/line/wording.ts";
import { spanIn } from "../../syntax/text/located.ts";
import { GUARDRAIL_CHECKS } from "../guardrails/all.ts";
import { describeBreach } from "../rules/breach.ts";
import { createNearMissFinder, describeNearMiss, isPlainBan } from "../rules/near-ban.ts";
import { hitsIn } from "../rules/search.ts";
import { byPlace, Waiving } from "../rules/waiving.ts";

export interface LintOptions {
  readonly channel?: string | undefined;
  readonly lang?: string | undefined;
}

/** A finding, with its range in the draft's rendered text and the phrase that it is about. */
export interface DraftFinding extends Finding {
  readonly from: number;
  readonly to: number;
  readonly phrase?: RulePhrase | undefined;
}

type DraftRule = GuideRule & TextRule;

export function paragraphAt({ paragraphs }: Draft, offset: number): Paragraph | undefined {
  return paragraphs[lastAtOrBefore(paragraphs, offset, ({ from }) => from)];
}

/** The strings of a data file stand alone, as a pool's lines do, so each has the limits to itself. */
function breachesInStrings(
  draft: Draft,
  rules: readonly DraftRule[],
  find: (text: string) => RuleHit<DraftRule>[],
): Breach<DraftRule>[] {
  const unmet = new Set(rules.filter((rule) => rule.type === "require" && rule.per !== "line"));
  const each = rules.filter((rule) => !unmet.has(rule));
  const breaches = draft.paragraphs.flatMap(({ from, to }) => {
    const text = draft.rendered.text.slice(from, to);
    const hits = hitsIn(find, plainWording(text));
    for (const { tag } of hits) unmet.delete(tag.rule);
    return each
      .flatMap((rule) => breachesOf(rule, text, hits, { multiline: true }))
      .map((breach) => ({ ...breach, start: from + breach.start, end: from + breach.end }));
  });
  return [...breaches, ...[...unmet].map((rule) => ({ rule, start: 0, end: draft.paragraphs[0]?.to ?? 0 }))];
}

function guardrailWarnings(draft: Draft, guide: Guide, lang: string | undefined): DraftFinding[] {
  const { text } = draft.rendered;
  const checks = GUARDRAIL_CHECKS.filter(({ id, sign }) => sign && !guide.off.includes(id));
  const tagged = [
    ...checks.flatMap(({ id, sign }) => (sign?.phrases ?? []).map((phrase) => [phrase, id] as const)),
    ...guide.allow.map((phrase) => [phrase, "allowed"] as const),
  ];
  const hits = createPhraseFinder<string>(tagged, lang)(text);
  const allowed = hits.filter(({ tag }) => tag === "allowed");
  const opening = draft.paragraphs.find(({ role }) => role === "prose")?.from;
  return checks.flatMap((check) => {
    const { id, sign } = check;
    if (!sign) return [];
    const matched = Array.from(sign.pattern ? text.matchAll(sign.pattern) : [], ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
    }));
    return [...hits.filter(({ tag }) => tag === id), ...matched]
      .filter(
        ({ start, end }) =>
          (!sign.atOpening || start === opening) &&
          !allowed.some((each) => each.start <= start && end <= each.end),
      )
      .map(({ start: from, end: to }): DraftFinding => {
        const message = `this draft ${sign.message}: ${quote(text.slice(from, to))}`;
        return { ...check(spanIn(draft.rendered, from, to), message, sign.help), from, to };
      });
  });
}

function nearMisses(
  draft: Draft,
  guide: Guide,
  rules: readonly DraftRule[],
  lang: string | undefined,
): DraftFinding[] {
  // The endings of one language say nothing about a guide's words in another.
  const isOff = guide.off.includes(nearBan.id) || differInLanguage(lang, guide.lang);
  const find = isOff ? undefined : createNearMissFinder(rules.filter(isPlainBan), lang);
  const { rendered } = draft;
  const waived = new Set(draft.waivers.map(({ rule, covers }) => `${covers?.start} ${rule}`));
  return (find?.(rendered.text) ?? [])
    .filter(({ rule, start }) => !waived.has(`${paragraphAt(draft, start)?.span.start} ${rule.id}`))
    .map((miss) => {
      const { start: from, end: to } = miss;
      return {
        ...describeNearMiss(miss, rendered.text.slice(from, to), spanIn(rendered, from, to)),
        from,
        to,
      };
    });
}

/** What a draft breaks of a guide. Faults in its waivers go to `report`. */
export function lintDraft(
  draft: Draft,
  guide: Guide,
  { channel, lang = guide.lang }: LintOptions,
  report: Report,
): DraftFinding[] {
  const { rendered } = draft;
  const rules = guide.rules.filter(isTextRule).filter((rule) => holdsIn(rule, channel));
  const find = createRuleFinder(rules, lang);
  const hits = draft.isStrings ? [] : find(rendered.text);
  const headings = draft.paragraphs.flatMap(({ role, from: start, to: end }) =>
    role === "heading" ? { start, end } : [],
  );
  const breaches = draft.isStrings
    ? breachesInStrings(draft, rules, find)
    : rules.flatMap((rule) => breachesOf(rule, rendered.text, hits, { multiline: true, headings }));
  const subject = { name: draft.isStrings ? "this text" : "this draft", text: rendered.text, lang };
  const findings = breaches.map((breach): DraftFinding => {
    const { rule, start: from, end: to } = breach;
    const whole = spanIn(rendered, from, to);
    const span = rule.type === "require" && !draft.isStrings ? restOfLine(whole.source, whole.start) : whole;
    const phrase = rule.type === "ban" && rule.atMost === 0 ? (breach.phrase as RulePhrase) : undefined;
    return {
      ...describeBreach(breach, subject, span),
      from,
      to,
      phrase,
    };
  });

  const waiving = new Waiving();
  const waivers = byPlace(draft.waivers);
  const kept = [
    ...findings,
    ...nearMisses(draft, guide, rules, lang),
    ...(draft.isStrings ? [] : guardrailWarnings(draft, guide, lang)),
  ].filter((finding) => {
    const paragraph = paragraphAt(draft, finding.from);
    return !waiving.excuses(waivers.get(paragraph?.span) ?? [], finding);
  });
  // A waiver for another channel's rule is not idle: the same draft may be checked for that channel too.
  const elsewhere: string[] =
    channel === undefined ? guide.rules.filter((rule) => !holdsIn(rule, channel)).map(({ id }) => id) : [];
  waiving.reportUnused(
    draft.waivers.filter(({ rule }) => !elsewhere.includes(rule)),
    [...guide.rules.map(({ id }) => id), ...guardrailsOf(guide), nearBan.id],
    report,
  );
  return kept.sort((a, b) => a.from - b.from);
}
