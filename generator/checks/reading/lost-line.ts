import { type Check, examplePool } from "../check.ts";

export const lostLine: Check = {
  id: "lost-line",
  summary: "A cell holds only list items, block quotes and comments, and every item is in a cell.",
  why: "Anything else would lose a line, or merge it with another.",
  fails: examplePool("", "- Hello!\nGood to see you!"),
  passes: examplePool("", "- Hello!\n- Good to see you!"),
};
