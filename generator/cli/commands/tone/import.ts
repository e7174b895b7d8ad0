import { positionAt } from "../../../diagnostics/source.ts";
import type { GuideOptions } from "../../../operations/guides.ts";
import { importGuideFile } from "../../../operations/new-guide.ts";
import { oneLine } from "../../../syntax/markdown/blocks.ts";
import { describeEnforced, WROTE_GUIDE } from "../../guide-rules.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, options: GuideOptions, path: string): Promise<Status> {
  const imported = await importGuideFile(session.workspace, await session.input(path), options);
  const unenforced = imported.unenforced.map(
    ({ source: from, start, text }) => `  line ${positionAt(from, start).line}: ${oneLine(text)}`,
  );
  session.say(
    WROTE_GUIDE,
    "",
    ...describeEnforced(imported.guide),
    ...(unenforced.length > 0 ? ["Left to judgement, since they name no wording:", ...unenforced, ""] : []),
    "All the original text is kept beneath the rules, as prose. Read the rules over before you rely on them.",
  );
  return session.report([]);
}
