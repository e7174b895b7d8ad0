import type { Root } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkFrontmatter from "remark-frontmatter";
import remarkParse from "remark-parse";
import { unified } from "unified";

// Static site generators fence TOML with +++. YAML front-matter is cut off before text gets here.
const plain = unified().use(remarkParse).use(remarkFrontmatter, ["toml"]);
const withTables = plain()
  .data("micromarkExtensions", [gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);

/** Of GFM, only tables: the rest costs time and changes no word that a reader sees. */
export function parseMarkdown(text: string): Root {
  return (text.includes("|") ? withTables : plain).parse(text);
}
