import { printableJson } from "../../../diagnostics/printable.ts";
import { personaContext, soundRoster } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, _options: unknown, given: string | undefined): Promise<Status> {
  session.console.out(printableJson(personaContext(soundRoster(session.workspace), given)));
  return 0;
}
