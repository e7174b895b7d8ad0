import { unenforcedGuideText } from "../../diagnostics/codes/rules.ts";
import type { Finding } from "../../diagnostics/finding.ts";
import { firstLineOf, type Span } from "../../diagnostics/source.ts";
import { listOf, quote } from "../../diagnostics/wording.ts";
import type { RulePhrase } from "../rules/model.ts";
import type { RulePart } from "./labels.ts";

const GUIDANCE_HELP = 'If it is advice for a person, start it with "Guidance:".';
const HOW_TO_WRITE = {
  banned: `To ban a phrase, put it in quotes, with any reason after it: - "you failed" (we never blame). ${GUIDANCE_HELP}`,
  vocabulary: `To enforce it, write a pair: - "utilize" → "use", or: - Avoid: "utilize". ${GUIDANCE_HELP}`,
  guardrails: `To enforce it, list the phrase under Banned phrases, or write a rule in the yaml block. ${GUIDANCE_HELP}`,
} as const;

/** The one finding for all text that is outside the grammar. It says what is enforced meanwhile. */
export function outsideGrammar(
  part: RulePart,
  span: Span,
  doubt: string,
  enforced: readonly RulePhrase[] = [],
): Finding {
  const phrases = listOf(enforced.map(({ text }) => quote(text)));
  const outcome = enforced.length > 0 ? `this bans only ${phrases}` : "this is not enforced";
  return unenforcedGuideText(firstLineOf(span), `${outcome}: ${doubt}`, HOW_TO_WRITE[part]);
}
