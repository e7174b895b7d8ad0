import type { Nodes } from "mdast";
import type { Report } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import { textOf } from "../../diagnostics/source.ts";
import type { Paragraph } from "../draft.ts";
import { type Draft, DraftBuilder } from "../draft.ts";
import { findMatter, proseFits, readProse } from "./prose.ts";
import { rangeOfNode, renderInto } from "./render.ts";

export function readMarkdownDraft(source: Source, report: Report): Draft | undefined {
  if (!proseFits(source, 0, report)) return undefined;
  const { yaml, bodyStart } = findMatter(source);
  // Two rules with prose between them are not front-matter, and that prose must be checked.
  const isProse = yaml && !/^(?:\s*#.*\n)*\s*(?:["']?[\w.-]+["']?\s?:|$)/.test(textOf(yaml));
  const draft = new DraftBuilder(source, report);

  function visit(node: Nodes, shift: number, role: Paragraph["role"]): void {
    if (
      node.type === "paragraph" ||
      node.type === "html" ||
      node.type === "heading" ||
      node.type === "tableCell"
    ) {
      const own = node.type === "heading" ? "heading" : node.type === "tableCell" ? "cell" : role;
      draft.paragraph(own, rangeOfNode(node, shift), (into) =>
        renderInto(into, node, source.text, { code: "skip", shift, onComment: draft.onComment }),
      );
    } else if (node.type === "definition" && node.identifier.startsWith("^")) {
      // A footnote of one word reads as a link definition.
      const range = rangeOfNode(node, shift);
      const from = source.text.indexOf("]:", range.start) + 2;
      draft.paragraph(role, range, (into) => into.add(source.text.slice(from, range.end), from));
    } else if ("children" in node)
      for (const child of node.children) visit(child, shift, node.type === "listItem" ? "item" : role);
  }
  for (const { node, shift } of readProse(source, isProse ? 0 : bodyStart)) visit(node, shift, "prose");
  return draft.finish(isProse ? undefined : yaml);
}
