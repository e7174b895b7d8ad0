import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { CONFIG_FILE, REFERENCE_GUIDE } from "../content/config.ts";
import { Refusal } from "../diagnostics/failure.ts";
import { contentFolders } from "./content-files.ts";
import { statOf } from "./disk.ts";
import type { Snapshot, Workspace } from "./workspace.ts";
import { inputsOf } from "./workspace.ts";

export interface Watcher {
  /** Settles once the first build is done and every file is watched. */
  readonly ready: Promise<void>;
  close(): Promise<void>;
}

// chokidar drops an event that follows another closely, so each burst ends with one more look at the disk.
const SETTLE_MS = 120;

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** Gives the content now, and again whenever it changes. While `voicec.yaml` is wrong, it gives the refusal. */
export function watchContent(
  workspace: Workspace,
  onChange: (content: Snapshot | Refusal) => void,
  onError: (error: unknown) => void,
): Watcher {
  const { root } = workspace;
  const touched = new Set<string>();
  let folders: string[] = [];
  let latest: Snapshot | undefined;
  let last: unknown[] = [];
  let watcher: FSWatcher | undefined;
  let ready = Promise.resolve();
  let soon: NodeJS.Timeout | undefined;
  let later: NodeJS.Timeout | undefined;
  let closed = false;

  function isNew(inputs: unknown[]): boolean {
    const same = inputs.length === last.length && inputs.every((input, index) => input === last[index]);
    last = inputs;
    return !same;
  }

  /** A quick pass reads only the files that raised events. The full one that follows has the last word. */
  function refresh(quick = false): void {
    if (closed) return;
    try {
      for (const file of touched) workspace.cache.expire(file);
      const previous = latest;
      latest = undefined;
      const sources = quick && previous && workspace.cache.reload(previous.sources, touched);
      const snapshot = sources ? { ...previous, sources } : workspace.snapshot();
      latest = snapshot;
      follow(contentFolders(root, snapshot.config));
      if (isNew(inputsOf(snapshot))) onChange(snapshot);
    } catch (error) {
      follow(folders);
      if (!(error instanceof Refusal)) {
        last = [];
        onError(error);
      } else if (isNew(error.findings.map(({ span, message }) => span.source.text + message)))
        onChange(error);
    }
  }

  /** Many editors empty a file before they fill it. Wait for its text; the full pass will see a file that stays empty. */
  function refreshWhenFilled(): void {
    const isEmpty = (file: string): boolean => existsSync(file) && statOf(file)?.size === 0;
    if ([...touched].some(isEmpty)) soon = setTimeout(refreshWhenFilled, 2);
    else refresh(true);
  }

  function schedule(file?: string): void {
    if (file) touched.add(file);
    clearTimeout(soon);
    clearTimeout(later);
    soon = setTimeout(refreshWhenFilled);
    later = setTimeout(() => {
      clearTimeout(soon);
      refresh();
      touched.clear();
    }, SETTLE_MS);
  }

  /** Watches from the root down, so that a folder which comes into being later is seen too. */
  function follow(wanted: string[]): void {
    if (watcher && wanted.join() === folders.join()) return;
    folders = wanted;
    const targets = [
      ...folders,
      join(root, CONFIG_FILE),
      join(root, "voicec.yml"),
      join(root, REFERENCE_GUIDE),
    ];
    const ignored = (path: string): boolean =>
      /[\\/](?:node_modules|\.git|\.voicec-[^\\/]*)$/.test(path) ||
      !targets.some((target) => isWithin(path, target) || isWithin(target, path));
    void watcher?.close();
    const current = watch([root, ...folders.filter((folder) => !isWithin(folder, root))], {
      ignored,
      ignoreInitial: true,
      atomic: false,
    });
    watcher = current.on("all", (_, file) => schedule(file)).on("error", onError);
    // What changed while the watcher was starting has raised no event.
    ready = new Promise<void>((resolve) => current.once("ready", resolve)).then(() => refresh());
  }

  workspace.memo.expectsEdits = true;
  refresh();
  return {
    ready,
    async close() {
      closed = true;
      clearTimeout(soon);
      clearTimeout(later);
      await watcher?.close();
    },
  };
}
