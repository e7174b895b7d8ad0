import { type Code, defineCode } from "../code.ts";
import { examplePool } from "../example.ts";

// Front-matter and names.

export const badFrontMatter: Code = defineCode({
  id: "bad-front-matter",
  summary: "Settings are valid YAML, and each has a value of the right type.",
  why: "A setting that is misread would change what is checked, without anyone noticing.",
  fails: examplePool("variants: three", "- Hello!"),
  passes: examplePool("variants: 1", "- Hello!"),
});

export const badName: Code = defineCode({
  id: "bad-name",
  summary: "Names can serve as file names and in code.",
  why: "A name becomes a file and part of a function’s name, on every system.",
  fails: examplePool("name: 2nd/try", "- Hello!"),
  passes: examplePool("name: second-try", "- Hello!"),
});

const guide = (setting: string): string => `---\nkind: tone-guide\n${setting}\n---\n`;

export const extendsCycle: Code = defineCode({
  id: "extends-cycle",
  summary: "No guide or persona extends itself, directly or through others.",
  why: "A circle has no first member to start from.",
  fails: { files: { "content/a.md": guide("extends: b"), "content/b.md": guide("extends: a") } },
  passes: { files: { "content/a.md": guide("extends: b"), "content/b.md": guide("lang: en") } },
});

export const nameClash: Code = defineCode({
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
});

export const unknownKey: Code = defineCode({
  id: "unknown-key",
  summary: "Every setting is one that voicec knows.",
  why: "A misspelt setting would do nothing.",
  fails: examplePool("maxLenght: 40", "- Hello!"),
  passes: examplePool("maxLength: 40", "- Hello!"),
});

export const unknownName: Code = defineCode({
  id: "unknown-name",
  summary: "Whatever a setting refers to exists: a pool, an axis, a value, a guide, a channel or a persona.",
  why: "A setting that points at nothing would be ignored.",
  fails: examplePool("axes: { mood: [glad, calm] }\nsilent: { mood: clam }", "## glad\n\n- Hooray!"),
  passes: examplePool("axes: { mood: [glad, calm] }\nsilent: { mood: calm }", "## glad\n\n- Hooray!"),
});
