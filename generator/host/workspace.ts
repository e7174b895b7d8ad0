import { readdirSync, type Stats } from "node:fs";
import { join, resolve } from "node:path";
import { finish } from "../checks/run.ts";
import { type AnalyseOptions, type Analysis, analyse } from "../compile.ts";
import { CONFIG_FILE, type Config, REFERENCE_GUIDE, readConfig } from "../content/config.ts";
import { Memo } from "../content/memo.ts";
import { activePath, overlayFolder } from "../content/persona/resolve.ts";
import { Refusal } from "../diagnostics/failure.ts";
import { collect, type Finding, type Report } from "../diagnostics/finding.ts";
import { type Source, wholeFile } from "../diagnostics/source.ts";
import { pendingSwitch } from "./active.ts";
import { causeOf, displayPath, errorCode, ifPresent, isUnchanged, readSource, statOf } from "./disk.ts";
import { type FoundFile, reportUnreadable, walk } from "./walk.ts";

/** A project's content as it stands on disk. */
export interface Snapshot {
  readonly config: Config;
  readonly sources: readonly Source[];
  readonly unreadable: readonly Finding[];
}

interface Loaded {
  readonly stats: Stats | undefined;
  readonly value: Source | undefined;
  readonly findings: readonly Finding[];
}

export const MARKDOWN = /\.(?:md|markdown|mdown|mkd)$/i;
// Files that a writer would expect to be compiled. Images and the like are left alone.
const MISSAVED = /\.(?:md\.txt|mdx|docx?|odt|rtf|pages)$/i;

function isLeftOut(name: string): boolean {
  return /^(?:[._]|~\$|node_modules$|readme\.md$|tone-voice\.local\.md$)/i.test(name);
}

/** A project on disk. Kept between builds, it reads and checks again only what changed. */
export class Workspace {
  readonly root: string;
  readonly memo = new Memo();
  /** The generated files that were last seen up to date, so that a watcher need not read them again. */
  readonly verified = new Map<string, { readonly text: string; readonly stats: Stats }>();
  onProgress: AnalyseOptions["onProgress"];
  private readonly loaded = new Map<string, Loaded>();

  constructor(root: string) {
    this.root = root;
  }

  /** Has a file read again, for an edit so quick that its size and times did not move. */
  doubt(file: string): void {
    const entry = this.loaded.get(file);
    if (entry) this.loaded.set(file, { ...entry, stats: undefined });
  }

  private load({ file, path, stats }: FoundFile, report: Report): Source | undefined {
    let entry = this.loaded.get(file);
    if (!entry?.stats || !isUnchanged(entry.stats, stats) || (entry.value && entry.value.path !== path)) {
      try {
        const { value, findings } = collect((tell) => readSource(file, path, tell, stats.size));
        // The same text keeps its identity, and with it all the work that was done on it.
        const isSame = value && entry?.value?.text === value.text && entry.value.path === path;
        entry = { stats, value: isSame ? entry?.value : value, findings };
      } catch (error) {
        if (errorCode(error) !== "ENOENT") reportUnreadable(report, path, causeOf(error));
        return undefined;
      }
      this.loaded.set(file, entry);
    }
    entry.findings.forEach(report);
    return entry.value;
  }

  private find(path: string): FoundFile[] {
    const file = join(this.root, path);
    const stats = statOf(file);
    return stats ? [{ file, path, stats }] : [];
  }

  /** Spells each folder as the paths of sources are spelt, however it was typed. */
  private fromRoot(config: Config | undefined): Config | undefined {
    if (!config) return undefined;
    const spell = (folder: string): string => displayPath(this.root, resolve(this.root, folder)).normalize();
    const { personas } = config;
    return {
      ...config,
      content: spell(config.content),
      out: spell(config.out),
      ...(personas?.overlay && { personas: { ...personas, overlay: spell(personas.overlay) } }),
    };
  }

  /** Throws a refusal that holds the findings if `voicec.yaml` is wrong. */
  config(): Config {
    const { value, findings } = collect((report) => {
      for (const { path } of this.find("voicec.yml")) {
        report({
          rule: "unreadable-file",
          span: wholeFile(path),
          message: `${path} is not read`,
          help: `Rename it to ${CONFIG_FILE}.`,
        });
      }
      const [source] = this.find(CONFIG_FILE).map((found) => this.load(found, report));
      return this.memo.step(source ?? this, "config", [], report, (tell) =>
        this.fromRoot(readConfig(source, tell)),
      );
    });
    if (!value || findings.length > 0)
      throw new Refusal(`${CONFIG_FILE} must be mended first`, finish(findings));
    return value;
  }

  /** The folders that hold content. */
  folders(config: Config): string[] {
    return [config.content, ...(config.personas?.overlay ? [config.personas.overlay] : [])].map((folder) =>
      resolve(this.root, folder),
    );
  }

  /** The last snapshot with some of its sources read again, or nothing if that takes a full look at the disk. */
  resnapshot(last: Snapshot, files: Iterable<string>): Snapshot | undefined {
    const sources = [...last.sources];
    for (const file of files) {
      const before = this.loaded.get(file)?.value;
      const index = before ? sources.indexOf(before) : -1;
      const stats = statOf(file);
      const after =
        before && index !== -1 && stats?.isFile()
          ? this.load({ file, path: before.path, stats }, () => {})
          : undefined;
      if (!after) return undefined;
      sources[index] = after;
    }
    return { ...last, sources };
  }

  snapshot(): Snapshot {
    const config = this.config();
    const docs = resolve(this.root, config.out, "docs");
    const { value: sources, findings: unreadable } = collect((report) => {
      const found = this.folders(config)
        .filter((folder) => statOf(folder)?.isDirectory())
        .flatMap((folder) =>
          walk(
            folder,
            displayPath(this.root, folder),
            (name, file) => isLeftOut(name) || file === docs,
            report,
          ),
        );
      for (const name of this.find(REFERENCE_GUIDE).length > 0
        ? []
        : (ifPresent(() => readdirSync(join(this.root, "ref"))) ?? [])) {
        if (/^tone[ _-]?guide\.md(?:\.txt)?$/i.test(name))
          reportUnreadable(
            report,
            `ref/${name}`,
            "only one name is looked for there",
            `Rename it to ${REFERENCE_GUIDE}.`,
          );
      }
      const files = new Map([...found, ...this.find(REFERENCE_GUIDE)].map((each) => [each.file, each]));
      const pending = pendingSwitch(resolve(this.root, overlayFolder(config)));
      const active =
        pending === undefined
          ? this.find(activePath(config)).flatMap((each) => this.load(each, report) ?? [])
          : [{ path: activePath(config), text: pending }];
      const content = [...files.values()].flatMap((each) => {
        if (
          MISSAVED.test(each.path) ||
          (each.path.endsWith(".txt") &&
            /^\s*---\n(?:.+\n)*?kind:/.test(this.load(each, () => {})?.text ?? ""))
        ) {
          reportUnreadable(
            report,
            each.path,
            "it is not a markdown file",
            'Save it as plain text that ends in ".md", or start its name with "_".',
          );
        }
        return (MARKDOWN.test(each.path) && this.load(each, report)) || [];
      });
      return [...content, ...active];
    });
    return { config, sources, unreadable };
  }

  analyse({ config, sources, unreadable }: Snapshot = this.snapshot()): Analysis {
    return analyse(sources, config, { unreadable, memo: this.memo, onProgress: this.onProgress });
  }
}
