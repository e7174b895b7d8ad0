import type { Check } from "../check.ts";

export const badData: Check = {
  id: "bad-data",
  summary: "A JSON, CSV or source file can be read as its format.",
  why: "Lines in a file that cannot be read would go unchecked.",
  command: ["import", "lines.json", "--name", "hello"],
  fails: { files: { "lines.json": '["Hello!" "Hi!"]' } },
  passes: { files: { "lines.json": '["Hello!", "Hi!"]' } },
};
