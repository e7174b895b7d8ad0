import { Command, type CommandOptions, InvalidArgumentError, Option } from "commander";
import { readAsset } from "../host/assets.ts";
import type { Console } from "./console.ts";
import type { CommonOptions, Session, Status } from "./session.ts";

/** Each command's file is loaded only when it is called. */
type Loader = () => Promise<{ run(session: Session, options: never, ...operands: never[]): Promise<Status> }>;
type Dispatch = (load: Loader, operands: readonly unknown[], options: CommonOptions) => Promise<void>;

function commaList(value: string): string[] {
  return value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

function positiveCount(value: string): number {
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 to 999999.");
}

/** Declares every command and flag. */
export function createProgram(console: Console, dispatch: Dispatch): Command {
  const program = new Command("voicec")
    .description("A compiler for a product's voice: markdown in, checked and typed modules out.")
    .version((JSON.parse(readAsset("package.json")) as { version: string }).version)
    .option("--root <dir>", "the project's folder (default: the project around the working folder)")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: console.out, writeErr: console.err })
    .showHelpAfterError("Add --help to see how to call it.")
    .exitOverride();

  const add = (
    parent: Command,
    usage: string,
    description: string,
    load: Loader,
    options?: CommandOptions,
  ): Command =>
    parent
      .command(usage, options)
      .description(description)
      .action(function (this: Command) {
        return dispatch(load, this.processedArgs, this.optsWithGlobals());
      });
  const reporting: typeof add = (...args) =>
    add(...args).addOption(
      new Option("--format <format>", "how to print findings").choices(["pretty", "json", "github"]),
    );

  add(program, "init", "write a small starter that builds at once", () => import("./commands/init.ts"));
  reporting(program, "build", "validate, then write the modules", () => import("./commands/build.ts"))
    .option("--check", "write nothing; fail if the modules are stale")
    .addOption(new Option("--watch", "build again on every save").conflicts("check"));
  reporting(
    program,
    "docs",
    "validate, then write the docs and the voice book",
    () => import("./commands/docs.ts"),
  ).option("--check", "write nothing; fail if the docs are stale");
  reporting(program, "check", "validate only", () => import("./commands/check.ts"));
  reporting(
    program,
    "coverage [pool]",
    "show the written, inherited, silent, thin and missing cells",
    () => import("./commands/coverage.ts"),
  ).option("--stub", "append the headings of the missing cells to their files");
  add(program, "say <pool> [value...]", "draw lines, to hear them", () => import("./commands/say.ts"))
    .option("-n, --count <n>", "how many to draw", positiveCount)
    .option("--seed <seed>", "draw the same lines each time")
    .option(
      "--param <name=value>",
      "fill a placeholder; may be repeated",
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    );
  add(program, "explain [rule-id]", "say what a rule checks, and why", () => import("./commands/explain.ts"));
  reporting(
    program,
    "import <path...>",
    "turn lines that you already have into a pool",
    () => import("./commands/import.ts"),
  )
    .requiredOption("--name <pool>", "the new pool's name")
    .option("--select <a.b>", "the part to read, as a dotted path")
    .option("--axes <a,b,c>", "names for the levels, or the fields to use as axes", commaList)
    .option("--text <field>", "the field or column that holds the line")
    .addOption(new Option("--fallback <axis=value>", "fill the gaps from this value").conflicts("silent"))
    .option("--silent", "declare the gaps silent");
  add(
    program,
    "export [pool]",
    "print the lines, for reviewers and translators",
    () => import("./commands/export.ts"),
  ).addOption(new Option("--to <format>", "what to print").choices(["csv", "json"]).makeOptionMandatory());
  add(
    program,
    "schema <kind>",
    "print the JSON Schema of a kind's front-matter, or of the config",
    () => import("./commands/schema.ts"),
  );

  const finding = (command: Command): Command =>
    command
      .option("--path <dir>", "the folder that holds ref/tone-guide.md")
      .option("--project <alias>", "a project listed in $PRAXIS_DIR/config/projects.yaml");
  const checking = (command: Command): Command =>
    finding(command)
      .option("--guide <name>", "the guide to use, if there are several")
      .option("--channel <name>", "the channel that the text is for")
      .option("--lang <tag>", "the language of the text");
  const applying = (command: Command): Command => checking(command).option("--write", "save the changes");
  const drafting = (command: Command): Command =>
    finding(command)
      .option("--lang <tag>", "the language of the guide")
      .option("--force", "replace the guide that is there");

  checking(
    reporting(
      program,
      "lint [file...]",
      "check drafts, data and code against a tone guide",
      () => import("./commands/lint.ts"),
    ),
  );
  const tone = program
    .command("tone")
    .description("make, apply and show tone guides")
    .usage("<command> | FILE...");
  drafting(
    reporting(
      tone,
      "extract <file...>",
      "draft a guide by measuring real copy",
      () => import("./commands/tone/extract.ts"),
    ),
  );
  drafting(
    reporting(
      tone,
      "interview",
      "draft a guide from nine questions",
      () => import("./commands/tone/interview.ts"),
    ),
  ).option("--answers <file>", "take the answers from JSON or YAML");
  drafting(
    reporting(
      tone,
      "import <file>",
      "turn a free-form guide into ref/tone-guide.md",
      () => import("./commands/tone/import.ts"),
    ),
  );
  applying(
    reporting(
      tone,
      "apply <file...>",
      "make the clear fixes in a draft, and list the rest",
      () => import("./commands/tone/apply.ts"),
    ),
  );
  finding(
    add(
      tone,
      "show [section...]",
      'print the guide, a section of it, or its "rules"',
      () => import("./commands/tone/show.ts"),
    ),
  ).option("--guide <name>", "the guide to show, if there are several");
  applying(
    reporting(
      tone,
      "auto [file...]",
      "extract if there is no guide, apply if there is one",
      () => import("./commands/tone/default.ts"),
      { isDefault: true },
    ),
  );

  const persona = program.command("persona").description("list, make and change personas");
  const answering = (command: Command): Command =>
    command
      .option("--answers <file>", "take the four voice answers from JSON")
      .option("--yes", "confirm defaults, and a frequency set to rare");
  add(persona, "list", "list the personas", () => import("./commands/persona/list.ts"));
  add(
    persona,
    "show <id>",
    "show the merged shelves, and where each value came from",
    () => import("./commands/persona/show.ts"),
  );
  add(
    persona,
    "context [id]",
    "print the shelves, controls and catalogue as JSON",
    () => import("./commands/persona/context.ts"),
  );
  answering(
    reporting(
      persona,
      "new [id]",
      "make an overlay persona, by interview",
      () => import("./commands/persona/new.ts"),
    ),
  )
    .option("--from <source>", "the persona to start from (default: the active one, else neutral)")
    .option("--title <title>", "its title")
    .addOption(new Option("--as-is", "clone with no questions").conflicts("answers"));
  answering(
    reporting(
      persona,
      "edit <id>",
      "change an overlay persona, by interview",
      () => import("./commands/persona/edit.ts"),
    ),
  );
  answering(
    reporting(
      persona,
      "voice <id>",
      "ask the four voice questions",
      () => import("./commands/persona/voice.ts"),
    ),
  );
  add(
    persona,
    "questions",
    "print the four voice questions as JSON",
    () => import("./commands/persona/questions.ts"),
  );
  reporting(
    persona,
    "apply <patch>",
    "apply a JSON patch, from a file or -",
    () => import("./commands/persona/apply.ts"),
  ).option("--dry-run", "show the diff, and write nothing");
  reporting(
    persona,
    "switch <id>",
    "make a persona the active one",
    () => import("./commands/persona/switch.ts"),
  );
  return program;
}
