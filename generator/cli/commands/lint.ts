import { optionsFor } from "../../checks/drafts/front-matter.ts";
import { lintDraft } from "../../checks/drafts/lint.ts";
import { WrongCall } from "../../diagnostics/failure.ts";
import type { Finding, Report } from "../../diagnostics/finding.ts";
import { plural } from "../../diagnostics/wording.ts";
import { channelFlag, type GuideOptions, langFlag, requireGuide } from "../../operations/guides.ts";
import { gatherDrafts } from "../../operations/inputs.ts";
import { readDraft } from "../../syntax/formats.ts";
import type { Session, Status } from "../session.ts";

export async function run(session: Session, options: GuideOptions, paths: string[]): Promise<Status> {
  if (paths.length === 0 && session.console.interactive)
    throw new WrongCall("name the files to check, or pipe text in");
  const guide = requireGuide(session, options);
  const flags = { channel: channelFlag(guide, options), lang: langFlag(options) };
  const findings: Finding[] = [];
  const report: Report = (finding) => void findings.push(finding);
  const { sources, passedOver } = await gatherDrafts(session, paths.length > 0 ? paths : ["-"], report);
  if (paths.length === 0 && sources[0]?.text === "")
    throw new WrongCall("there is nothing to check: name some files, or pipe text in");
  for (const [index, source] of sources.entries()) {
    session.console.progress?.("Checking", index, sources.length);
    const draft = await readDraft(source, report);
    if (draft) lintDraft(draft, guide, optionsFor(draft, guide, flags, report), report).forEach(report);
  }
  const status = await session.report(findings);
  const skipped =
    passedOver > 0 ? ` Passed over ${passedOver}: guides, generated files and other formats.` : "";
  if (session.format !== "json")
    session.say(`Checked ${plural(sources.length, "file")} against ${guide.source.path}.${skipped}`);
  return status;
}
