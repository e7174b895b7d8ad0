import { type Code, defineCode } from "../code.ts";
import { examplePersona, examplePool } from "../example.ts";

// What a command writes, or will not.

export const foreignFile: Code = defineCode({
  id: "foreign-file",
  summary: "voicec overwrites only files that carry its own header.",
  why: "A file without that header is someone’s own work.",
  command: ["build"],
  fails: {
    files: {
      "content/example.md": examplePool("", "- Hello!"),
      "generated/pools/example.ts": "export const mine = 1;",
    },
  },
  passes: {
    files: {
      "content/example.md": examplePool("", "- Hello!"),
      "generated/pools/mine.ts": "export const mine = 1;",
    },
  },
});

const withModule = (code: string) => ({
  files: {
    "voicec.yaml": "api: src/greet.ts",
    "src/greet.ts": code,
    "content/example.md": examplePool("", "- Hello!"),
  },
});

export const missingJsdoc: Code = defineCode({
  id: "missing-jsdoc",
  summary: "Every export of a documented module has a JSDoc comment.",
  why: "Its page is made from those comments, so an export without one would be a bare name.",
  command: ["docs"],
  fails: withModule("export const NAME = 'Fern';"),
  passes: withModule("/** What the pet is called. */\nexport const NAME = 'Fern';"),
});

export const refused: Code = defineCode({
  id: "refused",
  summary:
    "A command does what it is asked. If it will not, `--format json` and `github` give its reason under this id.",
  why: "A program that reads the findings must not take a refusal for success.",
  command: ["persona", "switch", "example"],
  fails: { files: { "content/other.md": examplePersona("title: Another") } },
  passes: examplePersona("title: An example"),
});

export const staleOutput: Code = defineCode({
  id: "stale-output",
  summary: "With --check, the generated files are what a build would write.",
  why: "An app imports the generated files, so they must follow the content.",
  command: ["build", "--check"],
  fails: {
    caption: "A pool was added, and no build has run since.",
    files: { "content/example.md": examplePool("", "- Hello!") },
  },
  passes: {
    caption: "The same project after `voicec build`.",
    files: { "content/example.md": examplePool("", "- Hello!") },
  },
});
