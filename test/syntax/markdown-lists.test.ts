import { expect, test } from "vitest";
import { onePool } from "../support/project.ts";

test("mixed bullets, loose lists and underlined headings keep every line", async () => {
  const body = (heading) => `Title\n=====\n\n${heading}\n----\n\n- a\n\n* b\n+ c\n`;
  const site = onePool("axes: { e: [x] }", body("x"), {
    "content/v.md": `---\nkind: voice\n---\n${body("banner")}`,
    "content/q.md": `---\nkind: persona\n---\n${body("Likes")}`,
    "content/g.md": `---\nkind: tone-guide\nlang: fr\n---\n${body("Banned phrases").replace(/ ([abc])\n/g, " $1$1\n")}`,
  });
  const kept = [
    (await site.load("pools/p.ts")).getPPool("x"),
    (await site.load("voices/v.ts")).vVoice.banner,
    (await site.load("personas.ts")).personas.q.shelves.likes.items,
  ];
  expect([...kept, (await site.load("tone/g.ts")).guide.banned]).toEqual([
    ...Array(3).fill(["a", "b", "c"]),
    ["aa", "bb", "cc"],
  ]);
});
