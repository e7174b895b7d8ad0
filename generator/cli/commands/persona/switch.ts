import { savePatch } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, _options: unknown, id: string): Promise<Status> {
  return savePatch(session, () => ({ switchTo: id }));
}
