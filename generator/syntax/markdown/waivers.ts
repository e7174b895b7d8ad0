import { badWaiver } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { type Span, textOf } from "../../diagnostics/source.ts";

export interface Waiver {
  readonly rule: string;
  readonly reason: string;
  readonly span: Span;
}

/** Reads an HTML comment as a waiver, if it is addressed to voicec. */
export function readWaiver(comment: Span, report: Report): Waiver | undefined {
  const body = textOf(comment).slice("<!--".length, -"-->".length).trim();
  if (!/^voicec[\s:_-]+(?:al+ow|ignore|disable|waive)/i.test(body)) return undefined;
  const [, rule, reason = ""] = /^voicec\s+allow\s+([^\s:：]+)\s*(?:[:：](.*))?$/is.exec(body) ?? [];
  if (rule && reason.trim()) return { rule, reason: reason.trim().replace(/\s+/g, " "), span: comment };
  report(
    badWaiver(
      comment,
      rule ? "this waiver gives no reason" : "this comment looks like a waiver, but is not written as one",
      `Write <!-- voicec allow ${rule ?? "RULE-ID"}: why this line is fine -->.`,
    ),
  );
  return undefined;
}
