import { type Check, examplePool } from "../check.ts";

export const staleOutput: Check = {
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
};
