import type { BuildOptions } from "esbuild";

/** How the code that runs on Node is bundled. */
export const BUNDLE_OPTIONS: BuildOptions = {
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  external: ["@astrojs/compiler", "gettext-parser", "ts-morph", "vite"],
  // Some bundled packages are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  legalComments: "none",
};
