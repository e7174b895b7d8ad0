import { type Check, examplePersona } from "../check.ts";

export const refused: Check = {
  id: "refused",
  summary:
    "A command does what it is asked. If it will not, `--format json` and `github` give its reason under this id.",
  why: "A program that reads the findings must not take a refusal for success.",
  command: ["persona", "switch", "example"],
  fails: { files: { "content/other.md": examplePersona("title: Another") } },
  passes: examplePersona("title: An example"),
};
