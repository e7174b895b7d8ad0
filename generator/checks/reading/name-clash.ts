import { type Check, examplePool } from "../check.ts";

export const nameClash: Check = {
  id: "name-clash",
  summary: "No two names of one kind differ only in case or punctuation.",
  why: "They would be written to one file, or get one name in code.",
  fails: {
    files: {
      "content/my-pet.md": examplePool("", "- Woof!"),
      "content/my_pet.md": examplePool("", "- Meow!"),
    },
  },
  passes: {
    files: {
      "content/my-dog.md": examplePool("", "- Woof!"),
      "content/my-cat.md": examplePool("", "- Meow!"),
    },
  },
};
