import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Bundled code must travel with its licences. Packages whose licences read the same share one copy. */
export function licences(bundledFiles: readonly string[]): string {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/")) ?? [],
  );
  const holders = new Map<string, string>();
  for (const folder of [...new Set(folders)].sort()) {
    const manifest = readFileSync(join(folder, "package.json"), "utf8");
    const { name, license } = JSON.parse(manifest) as Record<string, string>;
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8").trim() : "";
    holders.set(text, `${holders.get(text) ?? ""}${name} (${license})\n`);
  }
  return Array.from(holders, ([text, names]) => `${names}\n${text}\n`).join(`\n${"-".repeat(80)}\n\n`);
}
