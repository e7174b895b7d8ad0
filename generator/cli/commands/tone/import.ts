import { importGuide } from "../../../authoring/tone/import.ts";
import { Refusal } from "../../../diagnostics/failure.ts";
import { collect } from "../../../diagnostics/finding.ts";
import { positionAt } from "../../../diagnostics/source.ts";
import {
  enterProject,
  type GuideOptions,
  langFlag,
  refuseToOverwrite,
  saveGuide,
} from "../../../operations/guides.ts";
import { oneLine } from "../../../syntax/markdown/blocks.ts";
import { describeEnforced } from "../../guide-rules.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, options: GuideOptions, path: string): Promise<Status> {
  enterProject(session, options);
  refuseToOverwrite(session, options);
  const source = await session.readOrRefuse(path, `${path} cannot be read`);
  const { value: imported, findings } = collect((report) => importGuide(source, langFlag(options), report));
  if (!imported) throw new Refusal(`${path} cannot be read`, findings);
  if (source.text.trim() === "") throw new Refusal(`${path} is empty`);
  const { guide } = saveGuide(session, options, imported.outline);
  const unenforced = imported.unenforced.map(
    ({ source: from, start, text }) => `  line ${positionAt(from, start).line}: ${oneLine(text)}`,
  );
  session.say(
    "",
    ...describeEnforced(guide),
    ...(unenforced.length > 0 ? ["Left to judgement, since they name no wording:", ...unenforced, ""] : []),
    "All the original text is kept beneath the rules, as prose. Read the rules over before you rely on them.",
  );
  return session.report([]);
}
