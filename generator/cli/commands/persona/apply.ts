import { readPatch } from "../../../authoring/persona/patch.ts";
import { planPatch } from "../../../authoring/persona/plan.ts";
import { loadRoster } from "../../../operations/patch.ts";
import { savePatch } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, options: { dryRun?: boolean }, path: string): Promise<Status> {
  const source = await session.readOrRefuse(path, "this patch cannot be read");
  if (!options.dryRun) return savePatch(session, ({ active }) => readPatch(source, active));
  const roster = loadRoster(session.open());
  const { steps, changes } = planPatch(roster, readPatch(source, roster.active));
  for (const { before, after } of changes) await session.showDiff(after.path, before?.text, after.text);
  session.say(
    changes.length > 0 ? `This would ${steps.join("; ")}. Nothing was written.` : "Nothing to change.",
  );
  return session.report([]);
}
