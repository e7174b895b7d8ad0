import type { Report } from "../../diagnostics/finding.ts";
import { restOfLine, type Source } from "../../diagnostics/source.ts";
import type { DataNode, Scalar } from "../../markdown/data.ts";
import { formatOf, readData } from "../../markdown/formats.ts";
import { locate, splitAt } from "../../markdown/located.ts";

export function isRowsOfText({ path }: Source): boolean {
  return !["json", "yaml", "script", "csv"].includes(formatOf(path) ?? "");
}

/** In YAML, `no` and `1.10` are lines like any other. Only a null is not. */
function asText(node: DataNode): DataNode {
  if (node.type === "list") return { ...node, items: node.items.map(asText) };
  if (node.type === "map")
    return { ...node, entries: node.entries.map((entry) => ({ ...entry, value: asText(entry.value) })) };
  return node.type === "scalar" && !/^(?:|~)$/.test(node.text) ? { ...node, quoted: true } : node;
}

/** Any file of strings as a tree. */
export async function readTree(source: Source, report: Report): Promise<DataNode | undefined> {
  if (isRowsOfText(source)) {
    const rows = splitAt(locate(source, 0, source.text.length), /\n/g);
    return {
      type: "list",
      items: rows.map((span): Scalar => ({ type: "scalar", text: span.text, quoted: true, span })),
      span: restOfLine(source, 0),
    };
  }
  const tree = readData(source, report);
  return tree && formatOf(source.path) === "yaml" ? asText(tree) : tree;
}
