import { Command, Option } from "commander";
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

  const add = (parent: Command, usage: string, description: string, load: Loader): Command =>
    parent
      .command(usage)
      .description(description)
      .action(function (this: Command) {
        return dispatch(load, this.processedArgs, this.optsWithGlobals());
      });
  const reporting: typeof add = (...args) =>
    add(...args).addOption(
      new Option("--format <format>", "how to print findings").choices(["pretty", "json", "github"]),
    );

  reporting(program, "build", "validate, then write the modules", () => import("./commands/build.ts")).option(
    "--check",
    "write nothing; fail if the modules are stale",
  );
  reporting(program, "check", "validate only", () => import("./commands/check.ts"));
  reporting(
    program,
    "coverage [pool]",
    "show the written, inherited, silent, thin and missing cells",
    () => import("./commands/coverage.ts"),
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
  return program;
}
