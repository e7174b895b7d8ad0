import { optionsFor } from "../checks/drafts/front-matter.ts";
import { lintDraft } from "../checks/drafts/lint.ts";
import type { Guide } from "../content/tone/model.ts";
import type { Finding, Report } from "../diagnostics/finding.ts";
import type { Workspace } from "../host/workspace.ts";
import { readDraft } from "../syntax/formats.ts";
import type { GuideOptions } from "./guides.ts";
import { channelFlag, langFlag, requireGuide, warningsOf } from "./guides.ts";
import type { Gathered, Input } from "./inputs.ts";
import { gatherDrafts } from "./inputs.ts";
import { type StrictOptions, withStrictness } from "./strict.ts";

export interface LintOptions extends GuideOptions, StrictOptions {}

export interface Linted extends Gathered {
  readonly guide: Guide;
  readonly findings: readonly Finding[];
}

export async function lintFiles(
  workspace: Workspace,
  inputs: readonly Input[],
  options: LintOptions,
): Promise<Linted> {
  const guide = requireGuide(workspace, options);
  const flags = { channel: channelFlag(guide, options), lang: langFlag(options) };
  const findings = warningsOf(workspace, guide);
  const report: Report = (finding) => void findings.push(finding);
  const gathered = gatherDrafts(workspace, inputs, report);
  for (const [index, source] of gathered.sources.entries()) {
    workspace.onProgress?.("Checking", index, gathered.sources.length);
    const draft = await readDraft(source, report);
    if (draft) lintDraft(draft, guide, optionsFor(draft, guide, flags, report), report).forEach(report);
  }
  return { ...gathered, guide, findings: withStrictness(findings, workspace.config(), options) };
}
