import { checkProject } from "../../operations/build.ts";
import type { StrictOptions } from "../../operations/strict.ts";
import type { Session, Status } from "../session.ts";
import { describeProject } from "../summary.ts";

export async function run(session: Session, options: StrictOptions): Promise<Status> {
  const { findings, project } = checkProject(session.workspace, options);
  const status = await session.report(findings);
  if (status === 0 && project && !session.printsData)
    session.say(`Checked ${describeProject(project)}.${findings.length === 0 ? " All is well." : ""}`);
  return status;
}
