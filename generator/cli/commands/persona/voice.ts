import { editableOverlay } from "../../../authoring/persona/plan.ts";
import { askVoice } from "../../../authoring/persona/voice-batch.ts";
import { voiceFields } from "../../../content/persona/voice-fields.ts";
import { loadRoster } from "../../../operations/patch.ts";
import { type AnswerOptions, savePatch, voiceFromFile } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, { answers, yes }: AnswerOptions, id: string): Promise<Status> {
  const roster = loadRoster(session.open());
  const persona = editableOverlay(roster, id);
  const shelves =
    answers === undefined
      ? await askVoice(
          await session.asker("these questions need a terminal. Pass --answers FILE"),
          voiceFields(roster.config),
          persona.shelves,
        )
      : await voiceFromFile(session, roster, answers, yes);
  return savePatch(session, () => ({ target: id, shelves }));
}
