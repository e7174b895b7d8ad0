import { covers } from "../../content/pool/grid.ts";
import type { Pool } from "../../content/pool/model.ts";
import type { Rule } from "../../content/rules/model.ts";
import { badRule } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { findCode } from "../catalogue.ts";

export function rejectBuiltInIds(rules: readonly Rule[], report: Report): void {
  const why = "Findings and waivers name a rule by its id, so two rules cannot share one.";
  for (const { id, span, builtIn } of rules) {
    if (!builtIn && findCode(id))
      report(badRule(span, `${quote(id)} is the id of a built-in check`, "Choose another id.", { why }));
  }
}

export function rejectIdleRules(pool: Pool, report: Report): void {
  const help = 'Its "unless" leaves out all that its "when" takes in. Narrow it, or remove the rule.';
  for (const rule of pool.rules) {
    if (rule.guide || pool.cells.some((cell) => covers(pool, rule, cell))) continue;
    const span = firstLineOf(rule.unless?.span ?? rule.span);
    report(badRule(span, `the rule ${quote(rule.id)} covers no cell`, help));
  }
}
