import { buildProject } from "../../host/build.ts";
import type { Session, Status } from "../session.ts";
import { reportRun } from "../summary.ts";

export async function run(session: Session, options: { check?: boolean }): Promise<Status> {
  return reportRun(session, buildProject(session.open(), options.check));
}
