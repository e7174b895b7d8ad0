import { CODES, findCode } from "../../checks/catalogue.ts";
import type { Project } from "../../content/project.ts";
import { describeChannels, describeScope, describeTest } from "../../content/rules/describe.ts";
import type { Rule } from "../../content/rules/model.ts";
import type { Code } from "../../diagnostics/code.ts";
import type { Example } from "../../diagnostics/example.ts";
import { showExample } from "../../diagnostics/example.ts";
import { WrongCall } from "../../diagnostics/failure.ts";
import { placeOf } from "../../diagnostics/source.ts";
import { closest, quote } from "../../diagnostics/wording.ts";
import { checkProject } from "../../operations/build.ts";
import type { Session, Status } from "../session.ts";
import { alignColumns } from "../table.ts";

interface Declared {
  readonly rule: Rule;
  readonly scope: string;
}

function rulesOf(project: Project | undefined): Declared[] {
  const { pools = [], voices = [], guides = [] } = project ?? {};
  return [
    ...[...pools, ...voices].flatMap((pool) =>
      pool.rules
        .filter((rule) => !rule.guide)
        .map((rule) => ({ rule, scope: `${pool.name}, ${describeScope(pool, rule)}` })),
    ),
    ...guides.flatMap((guide) =>
      guide.rules.map((rule) => ({ rule, scope: `the guide ${guide.name}, ${describeChannels(rule)}` })),
    ),
  ];
}

function exampleLines(title: string, example: Example): string[] {
  return [
    "",
    title,
    ...showExample(example).flatMap(({ caption, text }) => [
      `  ${caption}`,
      ...(text?.split("\n").map((line) => `  | ${line}`.trimEnd()) ?? []),
    ]),
  ];
}

function explainCheck({ id, summary, why, fails, passes }: Code): string[] {
  return [
    `${id} (built in)`,
    `  ${summary}`,
    `  why: ${why}`,
    ...exampleLines("This fails:", fails),
    ...exampleLines("This passes:", passes),
    "",
  ];
}

function explainRule({ rule, scope }: Declared): string[] {
  return [
    `${rule.id} (${placeOf(rule.span)})`,
    `  ${describeTest(rule)}`,
    `  where:  ${scope}`,
    `  why:    ${rule.why}`,
    ...(rule.fails ?? []).map(({ text }) => `  fails:  ${text}`),
    ...(rule.passes ?? []).map(({ text }) => `  passes: ${text}`),
    "",
  ];
}

export async function run(session: Session, _options: unknown, id: string | undefined): Promise<Status> {
  const declared = rulesOf(checkProject(session.open()).project);
  const summaries = new Map<string, string>([
    ...declared.map(({ rule }) => [rule.id, rule.why] as const),
    ...CODES.map((check) => [check.id, check.summary] as const),
  ]);
  if (id === undefined) {
    session.say(...alignColumns([...summaries]));
    return 0;
  }
  if (!summaries.has(id)) {
    const likely = closest(id, summaries.keys());
    throw new WrongCall(
      `there is no rule called ${quote(id)}. ${likely ? `Did you mean ${quote(likely)}?` : '"voicec explain" lists them all.'}`,
    );
  }
  const check = findCode(id);
  session.say(
    ...(check ? explainCheck(check) : []),
    ...declared.filter(({ rule }) => rule.id === id).flatMap(explainRule),
  );
  return 0;
}
