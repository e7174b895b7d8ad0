import type { Report } from "../../diagnostics/finding.ts";
import { restOfLine, type Source } from "../../diagnostics/source.ts";
import type { DataNode, Scalar } from "../../markdown/data.ts";
import { readJson } from "../../markdown/json.ts";
import { locate, splitAt } from "../../markdown/located.ts";
import { readYaml } from "../../markdown/yaml.ts";

export type Format = "json" | "yaml" | "text";

export function formatOf(path: string): Format {
  if (/\.(?:jsonc?|arb)$/i.test(path)) return "json";
  return /\.ya?ml$/i.test(path) ? "yaml" : "text";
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
  const whole = locate(source, 0, source.text.length);
  switch (formatOf(source.path)) {
    case "json":
      return readJson(whole, report);
    case "yaml": {
      const tree = readYaml(
        whole,
        (finding) => report(finding.rule === "too-large" ? finding : { ...finding, rule: "bad-data" }),
        { literal: true },
      );
      return tree && asText(tree);
    }
    case "text": {
      const items = splitAt(whole, /\n/g).map(
        (span): Scalar => ({ type: "scalar", text: span.text, quoted: true, span }),
      );
      return { type: "list", items, span: restOfLine(source, 0) };
    }
  }
}
