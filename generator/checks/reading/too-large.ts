import { type Check, examplePool } from "../check.ts";

export const tooLarge: Check = {
  id: "too-large",
  summary: "Input stays within the limits that the manual lists.",
  why: "Past these limits a build could hang or run out of memory.",
  fails: {
    caption: "A line with 1,000 asterisks in a row.",
    files: { "content/example.md": examplePool("", `- Stars ${"*".repeat(1000)}`) },
  },
  passes: examplePool("", "- Stars ***"),
};
