import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../content/config.ts";

/** How the project's own TypeScript names its imports. `js` works nearly everywhere, so it is the answer in doubt. */
export async function importExtensionFor(root: string): Promise<Config["importExtension"]> {
  // Vite's templates keep the app's settings in a file of their own.
  const file = ["tsconfig.app.json", "tsconfig.json"].map((name) => join(root, name)).find(existsSync);
  if (!file) return "js";
  const { getCompilerOptionsFromTsConfig, ts } = await import("ts-morph");
  try {
    const { options } = getCompilerOptionsFromTsConfig(file);
    if (options.allowImportingTsExtensions || options.rewriteRelativeImportExtensions) return "ts";
    const bundled =
      options.moduleResolution === ts.ModuleResolutionKind.Bundler ||
      options.module === ts.ModuleKind.Preserve;
    return bundled || options.module === ts.ModuleKind.CommonJS ? "none" : "js";
  } catch {
    return "js";
  }
}
