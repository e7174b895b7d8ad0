import { type Check, examplePool } from "../check.ts";

export const unknownKey: Check = {
  id: "unknown-key",
  summary: "Every setting is one that voicec knows.",
  why: "A misspelt setting would do nothing.",
  fails: examplePool("maxLenght: 40", "- Hello!"),
  passes: examplePool("maxLength: 40", "- Hello!"),
};
