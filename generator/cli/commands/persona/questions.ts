import { questionsOf } from "../../../authoring/persona/voice-answers.ts";
import { voiceFields } from "../../../content/persona/voice-fields.ts";
import { printableJson } from "../../../diagnostics/printable.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session): Promise<Status> {
  session.console.out(printableJson(questionsOf(voiceFields(session.workspace.config()))));
  return 0;
}
