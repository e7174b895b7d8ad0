// Bundles the command line and the library into dist/. With --types, it also writes their declarations.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { bundleBook } from "./bundle-book.ts";
import { BUNDLE_OPTIONS } from "./bundle-options.ts";
import { licences } from "./licences.ts";

rmSync("dist/chunks", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    cli: "generator/cli/bin.ts",
    index: "generator/index.ts",
    personas: "generator/personas.ts",
    vite: "generator/vite.ts",
  },
  outdir: "dist",
  ...BUNDLE_OPTIONS,
  metafile: true,
});
chmodSync("dist/cli.js", 0o755);
writeFileSync(
  "dist/THIRD-PARTY-LICENSES.txt",
  licences([...Object.keys(metafile.inputs), ...(await bundleBook())]),
);

if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json"], { stdio: "inherit" });
}
