import { type Check, examplePool } from "../check.ts";

export const unknownHeading: Check = {
  id: "unknown-heading",
  summary: "Each heading in a pool or voice names values of one axis.",
  why: "Headings decide which cell a line goes to.",
  fails: examplePool("axes: { event: [morning] }", "## mornign\n\n- Hello!"),
  passes: examplePool("axes: { event: [morning] }", "## morning\n\n- Hello!"),
};
