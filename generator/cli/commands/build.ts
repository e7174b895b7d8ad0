import { printableLine } from "../../diagnostics/printable.ts";
import { causeOf } from "../../host/disk.ts";
import { buildProject } from "../../operations/build.ts";
import type { Session, Status } from "../session.ts";
import { reportRun } from "../summary.ts";

async function watch(session: Session): Promise<Status> {
  const { watchProject } = await import("../../operations/watch.ts");
  // Reports are chained so that two quick builds never print into each other.
  let printed: Promise<unknown> = Promise.resolve();
  const watcher = watchProject(
    session.workspace,
    (result) => {
      printed = printed.then(() => reportRun(session, result));
    },
    (error) => session.console.err(`voicec: ${printableLine(causeOf(error))}\n`),
  );
  await watcher.ready;
  await printed;
  session.say("Watching for changes. Press Ctrl-C to stop.");
  await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await watcher.close();
  return 0;
}

export async function run(session: Session, options: { check?: boolean; watch?: boolean }): Promise<Status> {
  return options.watch ? watch(session) : reportRun(session, buildProject(session.workspace, options.check));
}
