// Bundles the command line and the library into dist/. With --types, it also writes their declarations.
import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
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
const book = await build({
  entryPoints: ["generator/emit/book/client/main.ts", "generator/emit/book/client/style.css"],
  outdir: "dist/book",
  bundle: true,
  minify: true,
  target: "es2022",
  // Short rows, so that a diff of the page never shows the whole script as its context.
  lineLimit: 200,
  metafile: true,
});
// The page is sent around by itself, so it carries the licences of what is in it.
appendFileSync("dist/book/main.js", licences(book.metafile).replace(/^/gm, "// "));
chmodSync("dist/cli.js", 0o755);
writeFileSync(
  "dist/THIRD-PARTY-LICENSES.txt",
  licences({ ...metafile, inputs: { ...metafile.inputs, ...book.metafile.inputs } }),
);

if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json"], { stdio: "inherit" });
}
