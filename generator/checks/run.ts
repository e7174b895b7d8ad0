import type { Memo } from "../content/memo.ts";
import type { Pool } from "../content/pool/model.ts";
import type { Project } from "../content/project.ts";
import type { Guide } from "../content/tone/model.ts";
import type { Report } from "../diagnostics/finding.ts";
import { CHECKS } from "./catalogue.ts";
import { enforceRules, type PhraseFreeLines } from "./rules/enforce.ts";
import { rejectBuiltInIds, rejectIdleRules } from "./rules/soundness.ts";

function checkPool(pool: Pool, phraseFree: PhraseFreeLines | undefined, report: Report): void {
  rejectBuiltInIds(pool.rules, report);
  rejectIdleRules(pool, report);
  enforceRules(pool, phraseFree, report);
  for (const check of CHECKS) check.pool?.(pool, report);
}

function checkGuide(guide: Guide, report: Report): void {
  rejectBuiltInIds(guide.rules, report);
  for (const check of CHECKS) check.guide?.(guide, report);
}

export function runChecks(
  project: Project,
  memo: Memo,
  report: Report,
  onProgress: (done: number, total: number) => void,
): void {
  const { guides } = project;
  const pools = [...project.pools, ...project.voices];
  for (const persona of project.personas)
    for (const check of CHECKS) check.persona?.(persona, project.config, report);
  for (const guide of guides) memo.step(guide, "check", [], report, (tell) => checkGuide(guide, tell));
  for (const [index, pool] of pools.entries()) {
    onProgress(index, pools.length);
    // A pool's rules come from its own file and the guides, so a line stays free of their phrases until one of those changes.
    const phraseFree = memo.expectsEdits
      ? memo.step(pool.nameSpan.source, "phrase-free", guides, report, (): PhraseFreeLines => new Map())
      : undefined;
    memo.step(pool, "check", [], report, (tell) => checkPool(pool, phraseFree, tell));
  }
}
