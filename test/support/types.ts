import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Project, ts } from "ts-morph";
import { REPO } from "./project.ts";

/** The type errors of `app.ts` and all that it imports, under the strictest settings that apps use. */
export function typeErrors(where, app, options = {}) {
  where.write({ "app.ts": app, "package.json": '{ "type": "module" }' });
  const program = new Project({
    compilerOptions: {
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      noPropertyAccessFromIndexSignature: true,
      noUnusedLocals: true,
      noUnusedParameters: true,
      noImplicitReturns: true,
      verbatimModuleSyntax: true,
      erasableSyntaxOnly: true,
      allowImportingTsExtensions: true,
      noEmit: true,
      types: [],
      lib: ["lib.es2020.d.ts"],
      target: ts.ScriptTarget.ES2020,
      module: ts.ModuleKind.NodeNext,
      moduleResolution: ts.ModuleResolutionKind.NodeNext,
      ...options,
    },
  });
  program.addSourceFilesAtPaths([where.path("app.ts"), where.path("generated/**/*.ts")]);
  return program
    .getPreEmitDiagnostics()
    .map(
      (each) =>
        `${each.getSourceFile()?.getBaseName()}:${each.getLineNumber()} ${ts.flattenDiagnosticMessageText(each.compilerObject.messageText, " ")}`,
    );
}

export const BUNDLER = { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };

/** What a real compiler prints for a project's tsconfig.json. `name` is typescript, or one of its aliases. */
export function tsc(name, where) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [join(REPO, "node_modules", name, "bin/tsc"), "-p", where.root],
    { encoding: "utf8" },
  );
  return status === 0 ? "" : `${stdout}${stderr}exit ${status}`;
}
