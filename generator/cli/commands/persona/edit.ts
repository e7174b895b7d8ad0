import { interviewEdit } from "../../../authoring/persona/interview.ts";
import { editableOverlay } from "../../../authoring/persona/plan.ts";
import { loadRoster } from "../../../operations/patch.ts";
import { type AnswerOptions, savePatch } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";
import { run as runVoice } from "./voice.ts";

export async function run(session: Session, options: AnswerOptions, id: string): Promise<Status> {
  if (options.answers !== undefined) return runVoice(session, options, id);
  const roster = loadRoster(session.open());
  const persona = editableOverlay(roster, id);
  const asker = await session.asker(
    'the interview needs a terminal. Pass --answers FILE, or use "voicec persona apply"',
  );
  const patch = await interviewEdit(asker, roster, persona);
  return savePatch(session, () => patch);
}
