import type { Asker } from "../authoring/asker.ts";
import { indexFile } from "../content/file-index.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import type { Report } from "../diagnostics/finding.ts";
import { collect } from "../diagnostics/finding.ts";
import type { Source } from "../diagnostics/source.ts";
import { hasOwnHeader } from "../emit/header.ts";
import { displayPath } from "../host/disk.ts";
import { readSource } from "../host/files.ts";
import { walk } from "../host/walk.ts";
import type { Workspace } from "../host/workspace.ts";
import type { DataNode } from "../syntax/data/tree.ts";
import { formatOf, readData } from "../syntax/formats.ts";
import { decode } from "../syntax/text/decode.ts";

/** What a user hands to a command: the absolute path of a file or folder, or bytes that were piped in. */
export type Input = string | Uint8Array;

/** Reaches a person, or fails with `instead`, which says what flag to use when nobody is there. */
export type Ask = (instead: string) => Promise<Asker>;

/** Where an interview gets its answers: from a file if there is one. */
export interface Answering {
  readonly ask: Ask;
  readonly answers?: Input | undefined;
  /** Confirms what a person would be asked to. */
  readonly yes?: boolean | undefined;
}

export function readInput(workspace: Workspace, input: Input, report: Report): Source | undefined {
  if (typeof input !== "string") return decode("stdin", input, report);
  if (workspace.files.info(input)?.kind === "folder")
    throw new WrongCall(`${displayPath(workspace.root, input)} is a folder, but a file is needed here`);
  return workspace.read(input, report);
}

/** The one file that a command cannot go on without. */
export function requireInput(workspace: Workspace, input: Input, refusal: string): Source {
  const { value, findings } = collect((report) => readInput(workspace, input, report));
  if (!value) throw new Refusal(refusal, findings);
  return value;
}

/** Reads a JSON or YAML file that stands in for an interview. */
export function readAnswersFile<Value>(
  workspace: Workspace,
  input: Input,
  read: (data: DataNode, report: Report) => Value | undefined,
): Value {
  const { value, findings } = collect((report) => {
    const source = readInput(workspace, input, report);
    const data = source && readData(source, report);
    return data && read(data, report);
  });
  if (value === undefined || findings.length > 0)
    throw new Refusal("these answers cannot be used, so nothing was written", findings);
  return value;
}

export interface Gathered {
  readonly sources: readonly Source[];
  /** Files in the folders that are of no known format, are generated, or are guides. */
  readonly passedOver: number;
}

const NOT_COPY =
  /^\.|^(?:node_modules|package(?:-lock)?\.json|pnpm-lock\.yaml|tsconfig.*\.json|voicec\.yaml)$/;

/** The inputs that are files, and the copy in those that are folders. */
export function gatherDrafts(workspace: Workspace, inputs: readonly Input[], report: Report): Gathered {
  const { files, root } = workspace;
  const sources = new Map<Input, Source | undefined>();
  let passedOver = 0;
  for (const input of inputs) {
    if (typeof input !== "string" || files.info(input)?.kind !== "folder") {
      sources.set(input, readInput(workspace, input, report));
      continue;
    }
    const folder = displayPath(root, input);
    for (const { file, path } of walk(files, input, folder, (name) => NOT_COPY.test(name), report)) {
      const source = formatOf(path) ? readSource(files, file, path, report) : undefined;
      const isGuide =
        source && formatOf(path) === "markdown" && indexFile(source, () => {}).kind === "tone-guide";
      if (!formatOf(path) || isGuide || (source && hasOwnHeader(source.text))) passedOver++;
      else sources.set(file, source);
    }
    if (sources.size === 0 && inputs.length === 1)
      throw new WrongCall(`${folder} holds no file that voicec can read as copy`);
  }
  return { sources: [...sources.values()].filter((source) => source !== undefined), passedOver };
}
