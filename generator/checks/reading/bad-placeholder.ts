import { type Check, examplePool } from "../check.ts";

export const badPlaceholder: Check = {
  id: "bad-placeholder",
  summary: "Each brace is part of a placeholder, or doubled.",
  why: "A broken placeholder would reach the reader as it is.",
  fails: examplePool("params: { name: {} }", "- Hello, {name!"),
  passes: examplePool("params: { name: {} }", "- Hello, {name}!"),
};
