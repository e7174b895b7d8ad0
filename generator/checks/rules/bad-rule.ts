import { covers } from "../../content/pool/grid.ts";
import { firstLineOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { type Check, examplePool } from "../check.ts";

export const badRule: Check = {
  id: "bad-rule",
  summary: "A rule has an id of its own, a reason and one check, and is able to fire.",
  why: "A rule that can never fire looks like protection and gives none.",
  fails: examplePool("rules:\n  - id: no-blame\n    why: We never blame.\n    ban: failed, lazy", "- Hello!"),
  passes: examplePool(
    "rules:\n  - id: no-blame\n    why: We never blame.\n    ban: [failed, lazy]",
    "- Hello!",
  ),
  pool(pool, report) {
    for (const rule of pool.rules) {
      if (rule.guide || pool.cells.some((cell) => covers(pool, rule, cell))) continue;
      report({
        rule: "bad-rule",
        span: firstLineOf(rule.unless?.span ?? rule.span),
        message: `the rule ${quote(rule.id)} covers no cell`,
        help: 'Its "unless" leaves out all that its "when" takes in. Narrow it, or remove the rule.',
      });
    }
  },
};
