// Packs the VS Code extension as voicec.vsix.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "./licences.ts";

const FOLDER = "editors/vscode";

const { metafile } = await build({
  entryPoints: [`${FOLDER}/extension.ts`],
  outfile: `${FOLDER}/dist/extension.cjs`,
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});
writeFileSync(`${FOLDER}/dist/THIRD-PARTY-LICENSES.txt`, licences(Object.keys(metafile.inputs)));
execSync(
  "npx -y @vscode/vsce@3.9.2 package --no-dependencies --skip-license --allow-missing-repository --out ../../voicec.vsix",
  { cwd: FOLDER, stdio: "inherit" },
);
