import { exportCsv, exportJson } from "../../authoring/export.ts";
import { pickPools } from "../../operations/pick.ts";
import type { Session, Status } from "../session.ts";

export async function run(
  session: Session,
  options: { to: "csv" | "json" },
  name: string | undefined,
): Promise<Status> {
  const analysis = session.open().analyse();
  const pools = pickPools(analysis.project.pools, name, analysis);
  session.console.out(options.to === "csv" ? exportCsv(pools) : exportJson(pools));
  return 0;
}
