import { type Check, exampleGuide } from "../check.ts";

const guide = '## Banned phrases\n\n- "you failed" (we never blame)';

/** A guide's Banned phrases become a rule with this id. */
export const bannedPhrase: Check = {
  id: "banned-phrase",
  summary: "No text holds one of its guide's Banned phrases.",
  why: "The team has agreed never to say these.",
  fails: exampleGuide(guide, "You failed to save."),
  passes: exampleGuide(guide, "That did not save."),
};
