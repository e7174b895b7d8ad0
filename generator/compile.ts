import { runChecks } from "./checks/run.ts";
import type { Config } from "./content/config.ts";
import { type Document, readDocument } from "./content/document.ts";
import { link } from "./content/link.ts";
import { Memo } from "./content/memo.ts";
import { activePath } from "./content/persona/resolve.ts";
import type { Project } from "./content/project.ts";
import { noContent } from "./diagnostics/codes/files.ts";
import { collect, type Finding, sortFindings } from "./diagnostics/finding.ts";
import { compareText, type Source, wholeFile } from "./diagnostics/source.ts";
import type { Output } from "./emit/header.ts";
import { emitPersonas } from "./emit/modules/personas.ts";
import { emitPool } from "./emit/modules/pool.ts";
import { emitRuntime, type RuntimeSources } from "./emit/modules/runtime.ts";
import { emitTone } from "./emit/modules/tone.ts";
import { emitVoice } from "./emit/modules/voice.ts";

export interface Analysis {
  readonly project: Project;
  readonly findings: readonly Finding[];
}

export interface AnalyseOptions {
  /** Why some files could not be made into sources. */
  readonly unreadable?: readonly Finding[];
  /** Kept between runs by a watcher. */
  readonly memo?: Memo;
  readonly onProgress?: ((step: string, done: number, total: number) => void) | undefined;
}

/** Parses, links and checks. It touches no disk, clock or console. */
export function analyse(files: readonly Source[], config: Config, options: AnalyseOptions = {}): Analysis {
  const { unreadable = [], memo = new Memo(), onProgress } = options;
  const activeFile = activePath(config);
  const active = files.find(({ path }) => path === activeFile);
  const sources = files.filter((file) => file !== active);
  const { value: project, findings } = collect((report) => {
    const documents: Document[] = [];
    const unread = unreadable.map((finding) => finding.span.source);
    for (const [index, source] of sources.toSorted((a, b) => compareText(a.path, b.path)).entries()) {
      onProgress?.("Reading", index, sources.length);
      const document = memo.step(source, "read", [], report, (tell) => readDocument(source, tell));
      if (document) documents.push(document);
      else unread.push(source);
    }
    if (sources.length + unread.length === 0) {
      const help = 'Run "voicec init" for a starter, or "voicec import" to bring in lines that you have.';
      report(noContent(wholeFile(config.content), `there is no content in ${config.content}/`, help));
    }
    const linked = link({ documents, unread, active }, config, memo, report);
    runChecks(linked, memo, report, (done, total) => onProgress?.("Checking", done, total));
    return linked;
  });
  return { project, findings: sortFindings([...unreadable, ...findings]) };
}

/** The modules of a project that passed. */
export function emit(project: Project, runtime: RuntimeSources, memo = new Memo()): Output {
  const { config } = project;
  const output = new Map<string, string>();
  for (const [name, source] of runtime) output.set(`runtime/${name}`, emitRuntime(source, config));
  for (const pool of project.pools) {
    output.set(
      `pools/${pool.name}.ts`,
      memo.step(
        pool,
        "emit",
        [config],
        () => {},
        () => emitPool(pool, config),
      ),
    );
  }
  for (const voice of project.voices) output.set(`voices/${voice.name}.ts`, emitVoice(voice, config));
  for (const guide of project.guides) output.set(`tone/${guide.name}.ts`, emitTone(guide, config));
  if (project.personas.length > 0) output.set("personas.ts", emitPersonas(project));
  return output;
}
