import { badRule, lostRules } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf, restOfLine, textOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { fieldOf, type Scalar, scalarsOf } from "../../syntax/data/tree.ts";
import { type Block, flatten, oneLine } from "../../syntax/markdown/blocks.ts";
import { readMap } from "../../syntax/markdown/front-matter.ts";
import type { Located } from "../../syntax/text/located.ts";
import { rulesReadApart } from "../pool/schema.ts";
import type { Rule } from "../rules/model.ts";
import { readPhrases } from "../rules/phrases.ts";
import { readRules } from "../rules/read.ts";
import { validate } from "../validate.ts";
import { quotesIn } from "./entries.ts";
import { isOrder } from "./grammar.ts";
import { setGuidanceAside } from "./guidance.ts";
import { GUARDRAILS } from "./model.ts";
import { outsideGrammar } from "./outside-grammar.ts";
import { guardrailsSchema } from "./schema.ts";
import type { Section } from "./sections.ts";

export interface Guardrails {
  readonly rules: readonly Rule[];
  readonly allow: readonly string[];
  readonly off: readonly Scalar[];
}

type CodeBlock = Extract<Block, { type: "code" }>;

const guardrailSettings = guardrailsSchema.extend(rulesReadApart);
/** A line that only the yaml block can hold. */
const SETTING = /^[ \t>]*(?:rules:[ \t]*(?:$|\[)|(?:- +)?(?:\{ *)?id: *\S+(?:,|$)|(?:ban|allow|off): *\[)/m;
/** Prose that sets out to ban a wording. */
const MEANS_A_BAN =
  /^(?:ban|avoid|[ée]vite[rz]?|bannir)(?!\p{L})|(?:is|are) banned|(?:est|sont) (?:banni|interdit)|(?:banned|avoid|bannis?|interdits?)\s*:|→|->/iu;

function holdsSettings(block: Block): block is CodeBlock {
  return block.type === "code" && /^\s*(?:rules|allow|off)\s*:/m.test(textOf(block.inside));
}

export function isSettingsBlock(block: Block): block is CodeBlock {
  return block.type === "code" && (/^ya?ml$/.test(block.lang) || holdsSettings(block));
}

function isUnfenced(block: Block): boolean {
  return block.type !== "code" && block.type !== "comment" && SETTING.test(textOf(block.span));
}

function reportMisplaced({ key, blocks }: Section, report: Report): void {
  for (const block of key === "guardrails" ? [] : flatten(blocks).filter(holdsSettings)) {
    const message = "these settings are outside the Guardrails section, so they would do nothing";
    report(badRule(firstLineOf(block.span), message, "Move the block there."));
  }
  const leaves = flatten(blocks).filter(({ type }) => type !== "list" && type !== "quote");
  const { span } = leaves.find(isUnfenced) ?? {};
  if (!span) return;
  report(
    lostRules(
      restOfLine(span.source, span.start + textOf(span).search(SETTING)),
      "these settings are not in a yaml block, so they do nothing",
      "Under Guardrails, put a line with ```yaml above them, and a line with ``` below them.",
      // In another section, or with no sign of a check, this may be prose about something else.
      key === "guardrails" && /\bwhy:/.test(blocks.map((block) => textOf(block.span)).join())
        ? {}
        : { severity: "warning" },
    ),
  );
}

export function readGuardrails(sections: readonly Section[], report: Report): Guardrails {
  for (const section of sections) if (!section.isProseOnly) reportMisplaced(section, report);
  const [block, second] = flatten(
    sections.filter(({ key }) => key === "guardrails").flatMap(({ blocks }) => blocks),
  ).filter(isSettingsBlock);
  if (second)
    report(
      badRule(firstLineOf(second.span), "the Guardrails section holds a second yaml block", "Join the two."),
    );
  const data = block && readMap(block.inside, report);
  if (!data) return { rules: [], allow: [], off: [] };
  const allow = validate(guardrailSettings, data, report).value?.allow?.length
    ? readPhrases(fieldOf(data, "allow"), report)
    : [];
  return {
    rules: readRules(fieldOf(data, "rules"), report),
    allow: allow.map(({ text }) => text),
    off: scalarsOf(fieldOf(data, "off")),
  };
}

function textsOf(block: Block): readonly Located[] {
  if (block.type === "table") return block.rows.flat();
  return block.type === "paragraph" || block.type === "heading" ? [block.text] : [];
}

/** Prose under Guardrails is guidance. Where it names a wording that no rule knows, its writer may expect more. */
export function accountForGuardrailProse(
  blocks: readonly Block[],
  { rules, allow, off }: Guardrails,
  report: Report,
): void {
  // Unfenced settings have had their finding.
  if (flatten(blocks).some(isUnfenced)) return;
  const phrases = rules.flatMap((rule) => ("phrases" in rule ? rule.phrases : []));
  const known = new Set(
    [
      ...Object.keys(GUARDRAILS),
      ...Object.keys(guardrailsSchema.shape),
      ...rules.map(({ id }) => id),
      ...phrases.flatMap(({ text, use = [] }) => [text, ...use]),
      ...allow,
      ...off.map(({ text }) => text),
    ].map((text) => text.toLowerCase()),
  );
  for (const block of flatten(setGuidanceAside(blocks).rest)) {
    const { type, span } = block;
    if (type === "code" && !isSettingsBlock(block))
      report(outsideGrammar("guardrails", span, "only a block that opens with ```yaml holds rules"));
    for (const text of textsOf(block)) {
      const quotes = quotesIn(text, { single: true });
      const stray = quotes.find((each) => !known.has(oneLine(each.text).toLowerCase()));
      if (stray)
        report(
          outsideGrammar("guardrails", stray, `${quote(oneLine(stray.text))} stands in a guardrail's prose`),
        );
      else if (quotes.length === 0 && (isOrder(text.text) || MEANS_A_BAN.test(text.text)))
        report(outsideGrammar("guardrails", text, "a guardrail's prose bans no wording"));
    }
  }
}
