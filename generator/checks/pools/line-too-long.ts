import { type Check, examplePool } from "../check.ts";

/** The `maxLength` setting becomes a rule with this id, which runs with the writer's own. */
export const lineTooLong: Check = {
  id: "line-too-long",
  summary: "No line is longer than `maxLength`, counting each placeholder at its `max`.",
  why: "A line that is too long is cut off, or breaks the layout around it.",
  fails: examplePool("maxLength: 12", "- Hello there, old friend!"),
  passes: examplePool("maxLength: 12", "- Hello there!"),
};
