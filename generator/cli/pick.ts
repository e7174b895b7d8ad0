import type { Analysis } from "../compile.ts";
import type { Named } from "../content/names.ts";
import type { Project } from "../content/project.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import { hasErrors } from "../diagnostics/finding.ts";
import { quote, suggest } from "../diagnostics/wording.ts";

/** The project, for commands that must not act on content with faults. */
export function soundProject({ project, findings }: Analysis): Project {
  if (hasErrors(findings)) throw new Refusal("mend these first", findings);
  return project;
}

/** The item with this name. If there is none, a broken file may be the cause, so its findings are shown. */
export function pick<Item extends Named>(
  items: readonly Item[],
  name: string,
  kind: string,
  { findings }: Analysis,
): Item {
  const found =
    items.find((item) => item.name === name) ??
    items.find((item) => item.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const causes = findings.filter(
    ({ span }) => span.source.path.includes(name) || span.source.text.slice(0, 500).includes(`: ${name}\n`),
  );
  if (causes.length > 0) throw new Refusal(`the ${kind} ${quote(name)} cannot be read`, causes);
  throw new WrongCall(
    `there is no ${kind} called ${quote(name)}. ${suggest(
      name,
      items.map((item) => item.name),
    )}`,
  );
}
