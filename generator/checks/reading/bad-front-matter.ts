import { type Check, examplePool } from "../check.ts";

export const badFrontMatter: Check = {
  id: "bad-front-matter",
  summary: "Settings are valid YAML, and each has a value of the right type.",
  why: "A setting that is misread would change what is checked, without anyone noticing.",
  fails: examplePool("variants: three", "- Hello!"),
  passes: examplePool("variants: 1", "- Hello!"),
};
