import { printableJson } from "../../../diagnostics/printable.ts";
import { soundRoster } from "../../../operations/personas.ts";
import { pick } from "../../../operations/pick.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, _options: unknown, given: string | undefined): Promise<Status> {
  const roster = soundRoster(session);
  const id = given ?? roster.active;
  const persona = id === undefined ? undefined : pick(roster.personas, id, "persona", roster);
  const context = {
    persona: persona?.name ?? null,
    persona_source: persona?.origin ?? null,
    persona_shelves: persona?.shelves ?? {},
    persona_controls: persona?.shelves.controls ?? {},
    personas: roster.personas.map(({ name, title, origin }) => ({ id: name, title, source: origin })),
  };
  session.console.out(printableJson(context));
  return 0;
}
