import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../content/config.ts";
import { statOf } from "./disk.ts";

/** How the project's own TypeScript names its imports. `js` works nearly everywhere, so it is the answer in doubt. */
export async function importExtensionFor(root: string): Promise<Config["importExtension"]> {
  // Vite's templates keep the app's settings in a file of their own.
  const file = ["tsconfig.app.json", "tsconfig.json"].map((name) => join(root, name)).find(existsSync);
  if (!file) return "js";
  const { readImportStyle } = await import("../syntax/typescript/tsconfig.ts");
  const style = readImportStyle(file, (path) =>
    statOf(path)?.isFile() ? readFileSync(path, "utf8") : undefined,
  );
  return style === "ts" ? "ts" : style === "bare" ? "none" : "js";
}
