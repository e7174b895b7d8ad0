import type { Check } from "../check.ts";

export const notImported: Check = {
  id: "not-imported",
  summary: "An import names each value that it leaves behind. This is a warning.",
  why: "Nothing may be lost in a move without a word.",
  command: ["import", "lines.json", "--name", "hello"],
  fails: { files: { "lines.json": '["Hello!", 42]' } },
  passes: { files: { "lines.json": '["Hello!", "42"]' } },
};
