import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type ExtensionContext, type TextDocument, type WorkspaceFolder, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

const clients = new Map<WorkspaceFolder, LanguageClient>();

/** The voicec that a file's own project has installed, so that the editor and the build agree. */
function findCommand(file: string): string | undefined {
  try {
    return join(dirname(createRequire(file).resolve("voicec/package.json")), "dist/cli.js");
  } catch {
    return undefined;
  }
}

/** One server for each folder of the workspace. It finds the projects in that folder by itself. */
async function serve({ uri }: TextDocument): Promise<void> {
  const folder = uri.scheme === "file" ? workspace.getWorkspaceFolder(uri) : undefined;
  const module = folder && !clients.has(folder) && findCommand(uri.fsPath);
  if (!module) return;
  const pattern = { baseUri: folder.uri.toString(), pattern: "**/*" };
  const client = new LanguageClient(
    "voicec",
    { module, args: ["lsp"], transport: TransportKind.stdio },
    { documentSelector: [{ scheme: "file", pattern }], workspaceFolder: folder },
  );
  clients.set(folder, client);
  await client.start();
}

async function stop(folder: WorkspaceFolder): Promise<void> {
  const client = clients.get(folder);
  clients.delete(folder);
  await client?.stop();
}

export function activate({ subscriptions }: ExtensionContext): void {
  subscriptions.push(
    workspace.onDidOpenTextDocument(serve),
    workspace.onDidChangeWorkspaceFolders(({ removed }) => Promise.all(removed.map(stop))),
  );
  workspace.textDocuments.forEach(serve);
}

export async function deactivate(): Promise<void> {
  await Promise.all([...clients.keys()].map(stop));
}
