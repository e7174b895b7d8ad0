import { extractOutline } from "../../../authoring/tone/extract.ts";
import { Refusal } from "../../../diagnostics/failure.ts";
import type { Finding, Report } from "../../../diagnostics/finding.ts";
import { listOf } from "../../../diagnostics/wording.ts";
import {
  enterProject,
  type GuideOptions,
  langFlag,
  refuseToOverwrite,
  saveGuide,
} from "../../../operations/guides.ts";
import { gatherDrafts } from "../../../operations/inputs.ts";
import type { Draft } from "../../../syntax/draft.ts";
import { readDraft } from "../../../syntax/formats.ts";
import type { Session, Status } from "../../session.ts";
import { alignColumns } from "../../table.ts";

export async function run(session: Session, options: GuideOptions, paths: string[]): Promise<Status> {
  enterProject(session, options);
  refuseToOverwrite(session, options);
  const faults: Finding[] = [];
  const report: Report = (finding) => void faults.push(finding);
  const { sources } = await gatherDrafts(session, paths, report);
  const drafts: (Draft | undefined)[] = [];
  for (const source of sources) drafts.push(await readDraft(source, report));
  if (faults.length > 0) throw new Refusal("these samples cannot be read", faults);

  const { outline, measurements } = extractOutline(
    drafts.filter((draft) => draft !== undefined),
    langFlag(options),
  );
  const thin = measurements.filter((each) => each.thin).map(({ dimension }) => dimension.toLowerCase());
  session.say(
    `Measured ${listOf(sources.map(({ path }) => path))}.`,
    "",
    ...alignColumns(measurements.map(({ dimension, figures }) => [`  ${dimension}`, figures])),
    "",
    ...(thin.length > 0 ? [`Too little evidence for: ${thin.join("; ")}. More samples would help.`] : []),
  );
  saveGuide(session, options, outline);
  return session.report([]);
}
