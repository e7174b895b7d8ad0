import { documentProject } from "../../operations/docs.ts";
import type { Session, Status } from "../session.ts";
import { reportRun } from "../summary.ts";

export async function run(session: Session, options: { check?: boolean }): Promise<Status> {
  return reportRun(session, documentProject(session.workspace, options.check), "docs/");
}
