import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { BENCH, CLI, type Corpus, write } from "./corpus.ts";

/** A whole process to time. */
export interface Job {
  readonly name: string;
  readonly cwd: string;
  readonly command: readonly string[];
  /** Removed before each run, so that every run is cold. */
  readonly outputs?: readonly string[];
}

export interface Builder extends Job {
  /** The lines in its output, as a reader sees them. */
  readonly readLines: () => Promise<string[]>;
}

const NODE = process.execPath;
const VELITE = join(BENCH, "node_modules/velite/bin/velite.js");
const COLLECTIONS = join(BENCH, "node_modules/@content-collections/core");
const VALE = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "vale"))
  .find((path) => existsSync(path));

const READ_ITEMS = `import { toString } from "mdast-util-to-string";
import remarkParse from "remark-parse";
import { unified } from "unified";
const parser = unified().use(remarkParse);
const itemsOf = (text) => parser.parse(text).children.flatMap((node) => (node.type === "list" ? node.children.map((item) => toString(item)) : []));
const shape = (z) => ({ kind: z.literal("lines"), pool: z.string(), when: z.object({ scene: z.string() }) });
`;

export function voicec({ root }: Pick<Corpus, "root">, command: string): Builder {
  const folder = join(root, "generated/pools");
  const linesIn = (name: string): string[] =>
    Array.from(readFileSync(join(folder, name), "utf8").matchAll(/^ {6}(".*"),$/gm), ([, literal = ""]) =>
      (JSON.parse(literal) as string).replaceAll("*", ""),
    );
  return {
    name: `voicec ${command}`,
    cwd: root,
    command: [NODE, CLI, command],
    outputs: command === "build" ? ["generated"] : [],
    readLines: async () => readdirSync(folder).flatMap(linesIn),
  };
}

export function velite({ root }: Corpus): Builder | undefined {
  if (!existsSync(VELITE)) return undefined;
  write(
    join(root, "velite.config.js"),
    `${READ_ITEMS}import { defineConfig, s } from "velite";
const schema = s.object({ ...shape(s), body: s.raw() }).transform(({ body, ...rest }) => ({ ...rest, lines: itemsOf(body) }));
export default defineConfig({ collections: { lines: { name: "Lines", pattern: "pools/*/scene*.md", schema } } });`,
  );
  const readLines = async (): Promise<string[]> =>
    (JSON.parse(readFileSync(join(root, ".velite/lines.json"), "utf8")) as { lines: string[] }[]).flatMap(
      ({ lines }) => lines,
    );
  return { name: "Velite", cwd: root, command: [NODE, VELITE, "build"], outputs: [".velite"], readLines };
}

export function contentCollections({ root }: Corpus): Builder | undefined {
  if (!existsSync(COLLECTIONS)) return undefined;
  write(
    join(root, "content-collections.ts"),
    `${READ_ITEMS}import { defineCollection, defineConfig } from "@content-collections/core";
import * as z from "zod";
const schema = z.object({ ...shape(z), content: z.string() });
const transform = ({ content, _meta, ...rest }) => ({ ...rest, lines: itemsOf(content) });
export default defineConfig({ content: [defineCollection({ name: "lines", directory: "content/pools", include: "*/scene*.md", schema, transform })] });`,
  );
  write(
    join(root, "collections.js"),
    'import { createBuilder } from "@content-collections/core";\nawait (await createBuilder("content-collections.ts")).build();\n',
  );
  const readLines = async (): Promise<string[]> =>
    (
      (await import(pathToFileURL(join(root, ".content-collections/generated/allLines.js")).href))
        .default as { lines: string[] }[]
    ).flatMap(({ lines }) => lines);
  return {
    name: "Content Collections",
    cwd: root,
    command: [NODE, "collections.js"],
    outputs: [".content-collections"],
    readLines,
  };
}

export function vale(
  { root, phrases }: Pick<Corpus, "root" | "phrases">,
  folder = "content",
): Job | undefined {
  if (!VALE) return undefined;
  write(join(root, ".vale.ini"), "StylesPath = styles\n\n[*.md]\nBasedOnStyles = Voice\n");
  write(
    join(root, "styles/Voice/Banned.yml"),
    `extends: existence\nmessage: "Banned: %s"\nlevel: error\nignorecase: true\ntokens: ${JSON.stringify(phrases)}\n`,
  );
  return { name: "Vale", cwd: root, command: [VALE, "--output=line", folder] };
}
