import { type Check, examplePool } from "../check.ts";

export const badName: Check = {
  id: "bad-name",
  summary: "Names can serve as file names and in code.",
  why: "A name becomes a file and part of a function’s name, on every system.",
  fails: examplePool("name: 2nd/try", "- Hello!"),
  passes: examplePool("name: second-try", "- Hello!"),
};
