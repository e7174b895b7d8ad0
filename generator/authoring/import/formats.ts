import { Refusal, WrongCall } from "../../diagnostics/failure.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { restOfLine, type Source, textOf } from "../../diagnostics/source.ts";
import { listOf, quote, suggest } from "../../diagnostics/wording.ts";
import {
  type DataEntry,
  type DataNode,
  entriesOf,
  entryOf,
  itemsOf,
  type Scalar,
} from "../../syntax/data/tree.ts";
import { formatOf, readData } from "../../syntax/formats.ts";
import { locate, splitAt } from "../../syntax/text/located.ts";
import { SOURCE_COLUMN } from "../export.ts";
import { leaveOut, type RowOptions, select } from "./rows.ts";
import { readSpreadsheet } from "./spreadsheet.ts";

export interface ReadOptions extends RowOptions {
  readonly select?: string | undefined;
}

/** The part of a file to import, with what the file itself says of its records. */
export interface Selected extends RowOptions {
  readonly tree: DataNode;
}

export function isRowsOfText({ path }: Source): boolean {
  return !["json", "yaml", "script", "csv"].includes(formatOf(path) ?? "");
}

/** In YAML, `no` and `1.10` are lines like any other. Only an empty value is not. */
function asText(node: DataNode, report: Report): DataNode {
  const tail = restOfLine(node.span.source, node.span.end);
  if (node.type === "scalar" && !node.quoted && /^ #[^\s#]/.test(textOf(tail)))
    leaveOut(
      report,
      tail,
      "this was not read: YAML takes it for a comment",
      "If it is part of the line, put the line in quotes.",
    );
  if (node.type === "list") return { ...node, items: node.items.map((item) => asText(item, report)) };
  if (node.type === "map")
    return {
      ...node,
      entries: node.entries.map((entry) => ({ ...entry, value: asText(entry.value, report) })),
    };
  return node.type === "scalar" && !/^(?:|~)$/.test(node.text) ? { ...node, quoted: true } : node;
}

/** What `voicec export` wrote names its own columns, and `--select` picks one of its pools. */
function fromExport(records: readonly DataNode[], options: ReadOptions): Selected {
  const keys = entriesOf(records[0]).map(({ key }) => key);
  const [poolKey = "", text = ""] = [keys[0], keys[keys.indexOf(SOURCE_COLUMN) - 1]];
  const cell = (record: DataNode, key: string): string =>
    (entryOf(record, key)?.value as Scalar | undefined)?.text ?? "";
  const pools = [...new Set(records.map((record) => cell(record, poolKey)))];
  if (options.select === undefined && pools.length > 1 && !options.axes?.includes(poolKey))
    throw new WrongCall(`this export holds several pools. Choose one with --select: ${listOf(pools, "or")}.`);
  if (options.select !== undefined && !pools.includes(options.select))
    throw new WrongCall(
      `this export has no pool ${quote(options.select)}. ${suggest(options.select, pools).help}`,
    );
  const own = records.filter(
    (record) => options.select === undefined || cell(record, poolKey) === options.select,
  );
  const used = keys
    .slice(1, keys.indexOf(text))
    .filter((key) => own.some((record) => cell(record, key) !== ""));
  const axes = options.axes ?? used;
  const keep = (entry: DataEntry): DataEntry[] => {
    if (entry.key === (options.text ?? text) && entry.value.type === "scalar")
      return [{ ...entry, value: { ...entry.value, verbatim: true } }];
    return axes.includes(entry.key) ||
      used.includes(entry.key) ||
      keys.indexOf(entry.key) > keys.indexOf(SOURCE_COLUMN)
      ? [entry]
      : [];
  };
  const items = own.map(
    (record): DataNode => ({ type: "map", entries: entriesOf(record).flatMap(keep), span: record.span }),
  );
  return {
    tree: { type: "list", items, span: (records[0] as DataNode).span },
    text: options.text ?? text,
    axes,
  };
}

async function fromScript(
  source: Source,
  path: string | undefined,
  report: Report,
): Promise<DataNode | undefined> {
  const data = (await import("../../syntax/typescript/constants.ts")).readScriptData(source, report);
  if (!data) return undefined;
  const chosen = path ?? (data.roots.length === 1 ? data.roots[0] : undefined);
  if (data.constants.entries.length === 0)
    throw new Refusal(`${source.path} declares no constant, so there is nothing to import`);
  const names = data.roots.length > 0 ? `: ${listOf(data.roots, "or")}` : "";
  if (chosen === undefined)
    throw new WrongCall(`name the constant to read from ${source.path} with --select${names}`);
  for (const { name, span } of data.changes)
    leaveOut(
      report,
      span,
      `this may change ${name} when the file runs, and was not read`,
      "Add any line that it brings yourself.",
    );
  return select(data.constants, chosen);
}

/** Any file of strings as a tree. */
export async function readSelected(
  source: Source,
  options: ReadOptions,
  report: Report,
): Promise<Selected | undefined> {
  const format = formatOf(source.path);
  if (isRowsOfText(source)) {
    const rows = splitAt(locate(source, 0, source.text.length), /\n/g);
    return {
      tree: {
        type: "list",
        items: rows.map((span): Scalar => ({ type: "scalar", text: span.text, quoted: true, span })),
        span: restOfLine(source, 0),
      },
    };
  }
  if (format === "script") {
    const tree = await fromScript(source, options.select, report);
    return tree && { ...options, tree };
  }
  const sheet = format === "csv" ? readSpreadsheet(source, options, report) : undefined;
  const tree = format === "csv" ? sheet?.tree : readData(source, report);
  if (!tree) return undefined;
  if (tree.type === "list" && entryOf(itemsOf(tree)[0], SOURCE_COLUMN))
    return fromExport(tree.items, options);
  const whole = format === "yaml" ? asText(tree, report) : tree;
  return {
    ...options,
    text: sheet?.text ?? options.text,
    tree: options.select === undefined ? whole : select(whole, options.select),
  };
}
