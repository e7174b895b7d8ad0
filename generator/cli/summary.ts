import type { Project } from "../content/project.ts";
import { listOf, plural } from "../diagnostics/wording.ts";
import type { Run } from "../host/build.ts";
import type { Session, Status } from "./session.ts";

/** "3 pools (210 lines)". */
export function describeProject({ pools, guides }: Project): string {
  const lines = pools
    .flatMap((pool) => pool.passages)
    .reduce((sum, passage) => sum + passage.lines.length, 0);
  const others = [[guides, "guide"]] as const;
  return listOf([
    ...(pools.length > 0 ? [`${plural(pools.length, "pool")} (${plural(lines, "line")})`] : []),
    ...others.flatMap(([items, noun]) => (items.length > 0 ? plural(items.length, noun) : [])),
  ]);
}

/** Reports a run of `build` or `docs`. */
export async function reportRun(
  session: Session,
  { findings, project, written, removed }: Run,
): Promise<Status> {
  const status = await session.report(findings);
  if (session.format === "json") return status;
  if (status !== 0 || !project) session.say("Nothing was written.");
  else {
    const changes = [
      written.length > 0 && `wrote ${plural(written.length, "file")}`,
      removed.length > 0 && `removed ${removed.length}`,
    ];
    session.say(
      `Checked ${describeProject(project)}. ${project.config.out}/: ${changes.filter(Boolean).join(", ") || "up to date"}.`,
    );
  }
  return status;
}
