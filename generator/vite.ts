import { existsSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { ErrorPayload, Plugin, ViteDevServer } from "vite";
import { hasErrors, toDiagnostic } from "./diagnostics/finding.ts";
import { countFindings, renderPretty } from "./diagnostics/pretty.ts";
import { contentFolders } from "./host/content-files.ts";
import { causeOf } from "./host/disk.ts";
import { resolveRoot } from "./host/root.ts";
import type { Watcher } from "./host/watch.ts";
import { Workspace } from "./host/workspace.ts";
import { buildProject, type Run } from "./operations/build.ts";
import { watchProject } from "./operations/watch.ts";

export interface VoicecOptions {
  /** The voicec project's folder, from Vite's root. Default: the project around Vite's root. */
  readonly root?: string;
}

function toOverlay(root: string, { findings }: Run): ErrorPayload["err"] | undefined {
  const first = findings.find(({ severity }) => severity !== "warning");
  if (!first) return undefined;
  const { file, line, column } = toDiagnostic(first);
  const message = `${countFindings(findings)} in the voice\n\n${renderPretty(findings.slice(0, 20)).trimEnd()}`;
  return { plugin: "voicec", message, stack: "", loc: { file: resolve(root, file), line, column } };
}

/** Builds the modules before the app, and again on every save. Findings show in the overlay, and fail `vite build`. */
export default function voicec(options: VoicecOptions = {}): Plugin {
  let workspace: Workspace;
  let isServing = false;
  let watcher: Watcher | undefined;
  let fault: ErrorPayload["err"] | undefined;
  let out: string | undefined;
  let pageIsBroken = false;

  function show(server: ViteDevServer, run: Run): void {
    const wasShowing = fault !== undefined;
    fault = toOverlay(workspace.root, run);
    out = run.project && resolve(workspace.root, run.project.config.out);
    if (run.findings.length > 0) server.config.logger[fault ? "error" : "warn"](renderPretty(run.findings));
    if (fault) server.ws.send({ type: "error", err: fault });
    // A mended line may compile to what was there before, so no module changes and nothing else would clear the overlay.
    else if (wasShowing)
      server.ws.send(pageIsBroken ? { type: "full-reload" } : { type: "update", updates: [] });
    pageIsBroken &&= fault !== undefined;
  }

  return {
    name: "voicec",
    enforce: "pre",
    configResolved(config) {
      workspace = new Workspace(resolveRoot(options.root, config.root));
      isServing = config.command === "serve";
    },
    async configureServer(server) {
      watcher = watchProject(
        workspace,
        (run) => show(server, run),
        (error) => server.config.logger.error(`voicec: ${causeOf(error)}`),
      );
      server.ws.on("connection", () => fault && server.ws.send({ type: "error", err: fault }));
      await watcher.ready;
    },
    // If no build has passed yet, say why, and not that a module is missing.
    resolveId(source, importer) {
      if (
        !fault ||
        !out ||
        !importer ||
        existsSync(resolve(out, "runtime")) ||
        !resolve(dirname(importer), source).startsWith(out + sep)
      )
        return;
      pageIsBroken = true;
      this.error(fault.message);
    },
    buildStart() {
      if (isServing) return;
      const run = buildProject(workspace);
      if (run.project)
        for (const folder of contentFolders(workspace.root, run.project.config).filter(existsSync))
          this.addWatchFile(folder);
      if (hasErrors(run.findings))
        this.error({
          message: `${countFindings(run.findings)} in the voice\n\n${renderPretty(run.findings)}`,
          stack: "",
        });
      if (run.findings.length > 0) this.warn(renderPretty(run.findings));
    },
    async closeBundle() {
      await watcher?.close();
    },
  };
}
