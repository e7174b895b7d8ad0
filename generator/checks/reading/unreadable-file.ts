import { type Check, examplePool } from "../check.ts";

export const unreadableFile: Check = {
  id: "unreadable-file",
  summary: "Everything in the content folder can be read.",
  why: "A file that is passed over would leave its lines unchecked.",
  fails: {
    caption: "A word-processor document, content/lines.docx, beside the pools.",
    files: { "content/lines.docx": "PK\u0003\u0004\u0000" },
  },
  passes: examplePool("", "- Hello!"),
};
