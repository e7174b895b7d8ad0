import type { Check } from "../check.ts";

const guide = (setting: string): string => `---\nkind: tone-guide\n${setting}\n---\n`;

export const extendsCycle: Check = {
  id: "extends-cycle",
  summary: "No guide or persona extends itself, directly or through others.",
  why: "A circle has no first member to start from.",
  fails: { files: { "content/a.md": guide("extends: b"), "content/b.md": guide("extends: a") } },
  passes: { files: { "content/a.md": guide("extends: b"), "content/b.md": guide("lang: en") } },
};
