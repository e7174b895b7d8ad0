import { type Check, exampleGuide } from "../check.ts";

const guide = "## Vocabulary\n\n- utilize → use";

/** A guide's Vocabulary becomes a rule with this id. */
export const vocabulary: Check = {
  id: "vocabulary",
  summary: "No text uses a wording that its guide's Vocabulary says to avoid.",
  why: "One thing goes by one name, whoever writes the line.",
  fails: exampleGuide(guide, "Utilize the key."),
  passes: exampleGuide(guide, "Use the key."),
};
