import { type Check, exampleGuide } from "../check.ts";

export const unenforcedGuideText: Check = {
  id: "unenforced-guide-text",
  summary: "What looks like a rule in a guide is read as one. This is a warning.",
  why: "A misspelt label turns a list of bans into prose, and nothing is enforced.",
  fails: exampleGuide("## Baned phrases\n\n- synergy"),
  passes: exampleGuide("## Banned phrases\n\n- synergy"),
};
