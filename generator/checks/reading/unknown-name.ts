import { type Check, examplePool } from "../check.ts";

export const unknownName: Check = {
  id: "unknown-name",
  summary: "Whatever a setting refers to exists: a pool, an axis, a value, a guide, a channel or a persona.",
  why: "A setting that points at nothing would be ignored.",
  fails: examplePool("axes: { mood: [glad, calm] }\nsilent: { mood: clam }", "## glad\n\n- Hooray!"),
  passes: examplePool("axes: { mood: [glad, calm] }\nsilent: { mood: calm }", "## glad\n\n- Hooray!"),
};
