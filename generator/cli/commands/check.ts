import { checkProject } from "../../operations/build.ts";
import type { Session, Status } from "../session.ts";
import { describeProject } from "../summary.ts";

export async function run(session: Session): Promise<Status> {
  const { findings, project } = checkProject(session.workspace);
  const status = await session.report(findings);
  if (status === 0 && project && session.format !== "json")
    session.say(`Checked ${describeProject(project)}. All is well.`);
  return status;
}
