import type { Patch } from "../authoring/persona/patch.ts";
import type { Roster } from "../authoring/persona/plan.ts";
import { readVoiceAnswers, settleUnattended } from "../authoring/persona/voice-batch.ts";
import type { Session, Status } from "../cli/session.ts";
import { voiceFields } from "../content/persona/voice-fields.ts";
import { Refusal } from "../diagnostics/failure.ts";
import { hasErrors } from "../diagnostics/finding.ts";
import type { JsonObject } from "../syntax/data/tree.ts";
import { applyPatch, loadRoster } from "./patch.ts";

export interface AnswerOptions {
  readonly answers?: string;
  readonly yes?: boolean;
}

/** The personas, for commands that must not show or build on faulty ones. */
export function soundRoster(session: Session): Roster {
  const roster = loadRoster(session.open());
  if (hasErrors(roster.findings)) throw new Refusal("the personas must be mended first", roster.findings);
  return roster;
}

export async function voiceFromFile(
  session: Session,
  roster: Roster,
  file: string,
  yes = false,
): Promise<JsonObject> {
  const fields = voiceFields(roster.config);
  const { shelves, notices } = settleUnattended(
    await session.readAnswers(file, (data, report) => readVoiceAnswers(data, fields, report)),
    fields,
    yes,
  );
  session.say(...notices);
  return shelves;
}

export async function savePatch(session: Session, patchFor: (roster: Roster) => Patch): Promise<Status> {
  const { steps, changes } = await applyPatch(session.open(), patchFor);
  const files = changes.map(({ after }) => `  ${after.path}`);
  session.say(
    ...(files.length > 0
      ? [
          `Done: ${steps.join("; ") || "set the title"}. Wrote:`,
          ...files,
          'Run "voicec build" to bring the modules up to date.',
        ]
      : ["Nothing to change."]),
  );
  return session.report([]);
}
