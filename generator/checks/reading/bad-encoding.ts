import { type Check, examplePool } from "../check.ts";

export const badEncoding: Check = {
  id: "bad-encoding",
  summary: "A file is text in UTF-8 or UTF-16.",
  why: "A file read in the wrong encoding would ship garbled lines.",
  fails: {
    caption: "A pool with the line “Voilà!”, saved as Windows-1252.",
    files: { "content/example.md": Buffer.from(examplePool("", "- Voilà!"), "latin1") },
  },
  passes: examplePool("", "- Voilà!"),
};
