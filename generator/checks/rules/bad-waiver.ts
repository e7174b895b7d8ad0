import { type Check, examplePool } from "../check.ts";

const rule = "rules:\n  - { id: no-blame, why: We never blame., ban: failed }";

/** Raised while rules are enforced, which is when a waiver proves its use. */
export const badWaiver: Check = {
  id: "bad-waiver",
  summary: "A waiver gives a reason, and waives something.",
  why: "A waiver is a hole in a rule, so each must explain itself and none may linger.",
  fails: examplePool(rule, "- All saved. <!-- voicec allow no-blame: it is about us -->"),
  passes: examplePool(rule, "- We failed to save. <!-- voicec allow no-blame: it is about us -->"),
};
