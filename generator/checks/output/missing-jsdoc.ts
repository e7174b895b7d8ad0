import { type Check, examplePool } from "../check.ts";

const withModule = (code: string) => ({
  files: {
    "voicec.yaml": "api: src/greet.ts",
    "src/greet.ts": code,
    "content/example.md": examplePool("", "- Hello!"),
  },
});

export const missingJsdoc: Check = {
  id: "missing-jsdoc",
  summary: "Every export of a documented module has a JSDoc comment.",
  why: "Its page is made from those comments, so an export without one would be a bare name.",
  command: ["docs"],
  fails: withModule("export const NAME = 'Fern';"),
  passes: withModule("/** What the pet is called. */\nexport const NAME = 'Fern';"),
};
