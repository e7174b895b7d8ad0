import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parseMarkdown } from "../../generator/syntax/markdown/remark.ts";
import { project, REPO } from "./project.ts";

export const read = (page) => readFileSync(join(REPO, page), "utf8");
export const codeIn = (page) => parseMarkdown(read(page)).children.filter((node) => node.type === "code");

/**
 * Writes each block that has a title, and runs each that is marked `run`, in order. A block that is marked `output`
 * must be in what the block before it printed.
 */
export async function follow(page) {
  const site = project();
  let printed = "";
  for (const { meta, value } of codeIn(page)) {
    if (meta === "output") expect(printed).toContain(`${value}\n`);
    printed = "";
    const path = /title="(.+)"/.exec(meta ?? "")?.[1];
    if (path) site.write({ [path]: `${value}\n` });
    for (const line of meta === "run" ? value.split("\n") : []) {
      const [command, target] = line.replace("npx voicec ", "").split(" > ");
      const { status, out, all } = await site.run(...command.split(" "));
      expect(status, `${line}\n${all}`).toBe(0);
      if (target) site.write({ [target]: out });
      printed += out;
    }
  }
  return site;
}
