import { type Check, examplePool } from "../check.ts";

export const foreignFile: Check = {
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
};
