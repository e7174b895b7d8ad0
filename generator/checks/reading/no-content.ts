import { type Check, examplePool } from "../check.ts";

export const noContent: Check = {
  id: "no-content",
  summary: "A project has at least one content file.",
  why: "A build of nothing would pass, and prove nothing.",
  fails: { files: { "content/README.md": "Our lines will go here." } },
  passes: examplePool("", "- Hello!"),
};
