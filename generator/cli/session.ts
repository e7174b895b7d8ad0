import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Asker } from "../authoring/asker.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import { type Finding, hasErrors, type Report, sortFindings, toDiagnostic } from "../diagnostics/finding.ts";
import { renderGithub } from "../diagnostics/github.ts";
import { printableBlock, printableJson, printableLine } from "../diagnostics/printable.ts";
import type { Source } from "../diagnostics/source.ts";
import { displayPath, readSource, statOf } from "../host/disk.ts";
import { resolveRoot } from "../host/root.ts";
import { Workspace } from "../host/workspace.ts";
import type { DataNode } from "../syntax/data/tree.ts";
import { decode } from "../syntax/text/decode.ts";
import type { Console } from "./console.ts";

export interface CommonOptions {
  readonly root?: string | undefined;
  readonly format?: "pretty" | "json" | "github" | undefined;
}

/** The exit status: 1 if the content or request is at fault, 2 if the call or the disk is. */
export type Status = 0 | 1 | 2;

/** What every command is given: its project, and the ways to speak. */
export class Session {
  readonly console: Console;
  readonly format: NonNullable<CommonOptions["format"]>;
  root: string;

  constructor(console: Console, options: CommonOptions) {
    this.console = console;
    this.format = options.format ?? "pretty";
    this.root = resolveRoot(options.root, console.cwd);
  }

  open(): Workspace {
    const workspace = new Workspace(this.root);
    workspace.onProgress = this.console.progress;
    return workspace;
  }

  /** Words for a person. Under `--format json`, standard output is kept for the JSON. */
  get speak(): (text: string) => void {
    return this.format === "json" ? this.console.err : this.console.out;
  }

  say(...lines: readonly string[]): void {
    this.speak(lines.map((line) => `${printableLine(line)}\n`).join(""));
  }

  /** Text of several lines, which may come from content. */
  print(text: string): void {
    this.speak(printableBlock(text));
  }

  async report(found: readonly Finding[], write = this.console.out): Promise<Status> {
    const findings = sortFindings(found);
    if (this.format === "json") this.console.out(printableJson({ diagnostics: findings.map(toDiagnostic) }));
    else if (this.format === "github") this.console.out(renderGithub(findings));
    else if (findings.length > 0) {
      const { renderPretty, countFindings } = await import("../diagnostics/pretty.ts");
      write(`${renderPretty(findings, this.console.color)}Found ${countFindings(findings)}.\n`);
    }
    return hasErrors(findings) ? 1 : 0;
  }

  async showDiff(path: string, before: string | undefined, after: string): Promise<void> {
    const [{ unifiedDiff }, { default: picocolors }] = await Promise.all([
      import("../authoring/diff.ts"),
      import("picocolors"),
    ]);
    const { red, green, dim } = picocolors.createColors(this.console.color);
    const paint = (line: string): string =>
      (line[0] === "-" ? red : line[0] === "+" ? green : line[0] === "@" ? dim : String)(line);
    this.speak(
      `${printableBlock(unifiedDiff(path, before, after))
        .split("\n")
        .map(paint)
        .join("\n")}\n`,
    );
  }

  /** A way to ask, if a person is there. `instead` says which flag to use if not. */
  async asker(instead: string): Promise<Asker> {
    if (!this.console.interactive) throw new WrongCall(instead);
    return this.console.asker ?? (await import("./prompts.ts")).terminalAsker;
  }

  /** Reads a JSON or YAML file that stands in for an interview. */
  async readAnswers<Value>(
    given: string,
    read: (data: DataNode, report: Report) => Value | undefined,
  ): Promise<Value> {
    const faults: Finding[] = [];
    const report: Report = (finding) => void faults.push(finding);
    const source = await this.read(given, report);
    const data = source && (await import("../syntax/formats.ts")).readData(source, report);
    const value = data && read(data, report);
    if (value === undefined || faults.length > 0)
      throw new Refusal("these answers cannot be used, so nothing was written", faults);
    return value;
  }

  /** A path from the command line: relative to the working folder or, failing that, to the root. */
  locate(given: string): string {
    const found = [this.console.cwd, this.root]
      .map((base) => resolve(base, given))
      .find((file) => existsSync(file));
    if (!found) throw new WrongCall(`there is no file or folder ${given}`);
    return found;
  }

  /** The one file that a command cannot go on without. */
  async readOrRefuse(given: string, refusal: string): Promise<Source> {
    const faults: Finding[] = [];
    const source = await this.read(given, (finding) => void faults.push(finding));
    if (!source) throw new Refusal(refusal, faults);
    return source;
  }

  /** A file from the command line, or standard input for `-`. */
  async read(given: string, report: Report): Promise<Source | undefined> {
    if (given === "-") return decode("stdin", await this.console.readInput(), report);
    const file = this.locate(given);
    if (statOf(file)?.isDirectory()) throw new WrongCall(`${given} is a folder, but a file is needed here`);
    return readSource(file, displayPath(this.root, file), report);
  }
}
