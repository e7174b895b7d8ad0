import { WrongCall } from "../../diagnostics/failure.ts";
import { plural } from "../../diagnostics/wording.ts";
import { type LintOptions, lintFiles } from "../../operations/lint.ts";
import type { Session, Status } from "../session.ts";

export async function run(session: Session, options: LintOptions, paths: string[]): Promise<Status> {
  if (paths.length === 0 && session.console.interactive)
    throw new WrongCall("name the files to check, or pipe text in");
  const inputs = await session.inputs(paths.length > 0 ? paths : ["-"]);
  const { guide, sources, passedOver, findings } = await lintFiles(session.workspace, inputs, options);
  if (paths.length === 0 && sources[0]?.text === "")
    throw new WrongCall("there is nothing to check: name some files, or pipe text in");
  const status = await session.report(findings);
  const skipped =
    passedOver > 0 ? ` Passed over ${passedOver}: guides, generated files and other formats.` : "";
  if (session.format !== "json")
    session.say(`Checked ${plural(sources.length, "file")} against ${guide.source.path}.${skipped}`);
  return status;
}
