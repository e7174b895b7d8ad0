import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseMarkdown } from "../generator/syntax/markdown/remark.ts";
import { LIMITS } from "../generator/syntax/text/limits.ts";
import { project, REPO } from "./support/project.ts";
import { typeErrors } from "./support/types.ts";

const read = (page) => readFileSync(join(REPO, page), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(REPO, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const codeIn = (page) => parseMarkdown(read(page)).children.filter((node) => node.type === "code");

/** Writes each block that has a title, and runs each that is marked `run`, in order. */
async function follow(page) {
  const site = project();
  for (const { meta, value } of codeIn(page)) {
    const path = /title="(.+)"/.exec(meta ?? "")?.[1];
    if (path) site.write({ [path]: `${value}\n` });
    for (const line of meta === "run" ? value.split("\n") : []) {
      const [command, target] = line.replace("npx voicec ", "").split(" > ");
      const { status, out, all } = await site.run(...command.split(" "));
      expect(status, `${line}\n${all}`).toBe(0);
      if (target) site.write({ [target]: out });
    }
  }
  return site;
}

test.each(PAGES.filter((page) => codeIn(page).some(({ meta }) => meta)))(
  "the examples in %s build and type-check",
  async (page) => {
    const site = await follow(page);
    if (!site.has("content") && !site.has("ref")) await site.run("init");
    expect(await site.found("build")).toEqual([]);
    if (site.has("app.ts")) expect(typeErrors(site, site.read("app.ts"))).toEqual([]);
  },
);

test("the README shows the showcase's toasts, and the finding that it says", async () => {
  const site = await follow("README.md");
  expect(site.read("content/pools/toast.md")).toBe(read("content/pools/toast.md"));
  const { out } = await site.edit("content/pools/toast.md", "Saved.", "Finally saved.").run("build");
  expect(out).toContain(codeIn("README.md").find(({ lang }) => lang === "text").value);
});

test("every link in the manual leads to a page, and to its heading", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]+)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      path: join(dirname(page), path),
      anchor,
    })),
  );
  const isBroken = ({ path, anchor }) =>
    !existsSync(join(REPO, path)) ||
    (anchor &&
      !read(path)
        .toLowerCase()
        .includes(`# ${anchor.replaceAll("-", " ")}\n`));
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter(isBroken)).toEqual([]);
});

test("the manual states every limit, each in its own row", () => {
  const rows = {
    fileBytes: "A file",
    lineLength: "A line",
    proseLength: "A guide, persona or markdown draft",
    yamlLength: "A YAML file",
    frontMatterLength: "Front-matter",
    nesting: "Nesting of lists, quotes, YAML or JSON",
    codeNesting: "Nesting of source code or HTML",
    markupRun: "One markup character in a row",
    spaceRun: "Spaces and line breaks in a row",
    markupInParagraph: "Markup characters in a paragraph or line",
    blockLines: "Lines in one table or block quote",
    listItems: "List items in a guide, persona or draft",
    aliasedValues: "Values that YAML aliases expand to",
    cells: "Cells in a pool",
    wordings: "Wordings of one line",
  };
  const table = /^## Limits\n[\s\S]*?(?=^## )/m.exec(read("docs/files.md"))[0];
  const stated = Array.from(
    table.matchAll(/^\| (.+) \| ([\d,]+)( MiB)?.*\|$/gm),
    ([, what, figure, unit]) => [what, Number(figure.replaceAll(",", "")) * (unit ? 2 ** 20 : 1)],
  );
  expect(Object.fromEntries(stated)).toEqual(
    Object.fromEntries(
      Object.entries(LIMITS).map(([name, limit]) => [rows[name] ?? `a row for ${name}`, limit]),
    ),
  );
});
