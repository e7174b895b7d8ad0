import { listOf } from "../../../diagnostics/wording.ts";
import type { GuideOptions } from "../../../operations/guides.ts";
import { extractGuide } from "../../../operations/new-guide.ts";
import { WROTE_GUIDE } from "../../guide-rules.ts";
import type { Session, Status } from "../../session.ts";
import { alignColumns } from "../../table.ts";

export async function run(session: Session, options: GuideOptions, paths: string[]): Promise<Status> {
  const { outline, measurements } = await extractGuide(
    session.workspace,
    await session.inputs(paths),
    options,
  );
  const thin = measurements.filter((each) => each.thin).map(({ dimension }) => dimension.toLowerCase());
  session.say(
    `Measured ${listOf([outline.source].flat())}.`,
    "",
    ...alignColumns(measurements.map(({ dimension, figures }) => [`  ${dimension}`, figures])),
    "",
    ...(thin.length > 0 ? [`Too little evidence for: ${thin.join("; ")}. More samples would help.`] : []),
    WROTE_GUIDE,
  );
  return session.report([]);
}
