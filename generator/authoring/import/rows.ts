import { looseKey } from "../../content/names.ts";
import { notImported } from "../../diagnostics/codes/files.ts";
import { WrongCall } from "../../diagnostics/failure.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf, placeOf, type Span } from "../../diagnostics/source.ts";
import { listOf, quote, suggest } from "../../diagnostics/wording.ts";
import { type DataMap, type DataNode, entriesOf, fieldOf, type Scalar } from "../../syntax/data/tree.ts";
import { parseForeignLine } from "../../syntax/line/foreign.ts";
import { printPattern } from "../../syntax/line/pattern.ts";

/** One line of the source, in voicec's syntax, with the keys that lead to it. */
export interface Row {
  readonly keys: readonly string[];
  /** The values of a record's axis fields. */
  readonly fields: ReadonlyMap<string, string>;
  readonly isRecord: boolean;
  readonly text: string;
  readonly span: Span;
}

export interface RowOptions {
  readonly text?: string | undefined;
  readonly axes?: readonly string[] | undefined;
}

const NO_FIELDS: ReadonlyMap<string, string> = new Map();

export function leaveOut(report: Report, span: Span, message: string, help?: string): void {
  report(notImported(firstLineOf(span), message, help));
}

/** Another tool's text in the syntax of a line. */
export function adoptPlaceholders(text: string): string {
  // In an ICU message, "{He}" is a branch and not a placeholder.
  const isMessage = /\{\s*\w+\s*,\s*(?:select|plural|selectordinal)\s*,/.test(text);
  return printPattern(
    isMessage ? [{ type: "text", text, start: 0, end: text.length }] : parseForeignLine(text),
  );
}

/** The part of a tree at a dotted path. A key may itself hold dots. */
export function select(node: DataNode, path: string): DataNode {
  const whole =
    fieldOf(node, path) ??
    (node.type === "list" && /^\d+$/.test(path) ? node.items[Number(path)] : undefined);
  if (whole) return whole;
  for (let dot = path.indexOf("."); dot !== -1; dot = path.indexOf(".", dot + 1)) {
    const head = path.slice(0, dot);
    if (fieldOf(node, head) || (node.type === "list" && /^\d+$/.test(head)))
      return select(select(node, head), path.slice(dot + 1));
  }
  const [key = ""] = path.split(".");
  const help =
    node.type === "opaque"
      ? `It is ${node.reason}.`
      : suggest(
          key,
          entriesOf(node).map((entry) => entry.key),
        ).help;
  throw new WrongCall(`--select finds no ${quote(key)} in ${node.span.source.path}. ${help}`);
}

function looseField(record: DataMap, name: string): DataNode | undefined {
  return fieldOf(record, name) ?? record.entries.find(({ key }) => looseKey(key) === looseKey(name))?.value;
}

/** Flattens a tree to rows, and reports all that is not a line. */
export function toRows(root: DataNode, options: RowOptions, report: Report): Row[] {
  const rows: Row[] = [];
  const spellings = new Map<string, string>();
  const unusedFields = new Set<string>();

  function addLine(node: DataNode, keys: readonly string[], fields: Row["fields"]): void {
    if (node.type === "opaque")
      leaveOut(
        report,
        node.span,
        `this was not read: it is ${node.reason}`,
        "Add its lines to the pool yourself.",
      );
    else if (node.type !== "scalar")
      leaveOut(report, node.span, `this was not read: it is a ${node.type} where a line should be`);
    else if (node.text === "") leaveOut(report, node.span, "this was not read: it is empty");
    else if (!node.quoted) leaveOut(report, node.span, `this was not read: ${node.text} is not text`);
    else
      rows.push({
        keys,
        fields,
        isRecord: fields !== NO_FIELDS,
        text: node.verbatim ? node.text : adoptPlaceholders(node.text),
        span: node.span,
      });
  }

  /** "Day" and "DAY" in one column are one value, spelt as it first was. */
  function spell(axis: string, { text, span }: Scalar): string {
    const typed = text.trim().normalize();
    const key = `${axis} ${typed.normalize("NFKC").toLowerCase()}`;
    const first = spellings.get(key) ?? typed;
    spellings.set(key, first);
    if (first !== typed)
      leaveOut(report, span, `the spelling ${quote(typed)} was not kept: it was taken for ${quote(first)}`);
    return first;
  }

  function addRecord(record: DataMap, text: DataNode, keys: readonly string[]): void {
    const fields = new Map<string, string>();
    const used = new Set([text]);
    for (const axis of options.axes ?? []) {
      const value = looseField(record, axis);
      if (value) used.add(value);
      if (value?.type === "scalar" && value.text.trim() !== "")
        fields.set(axis, text.type === "scalar" && text.verbatim ? value.text : spell(axis, value));
    }
    for (const { key, keySpan, value } of record.entries) {
      if (used.has(value) || unusedFields.has(key)) continue;
      unusedFields.add(key);
      leaveOut(
        report,
        keySpan,
        `the field ${quote(key)} was not read, here or in any other record`,
        "To make it an axis, name it in --axes. If it holds lines too, import it in another run with --text.",
      );
    }
    for (const line of text.type === "list" ? text.items : [text]) addLine(line, keys, fields);
  }

  function visit(node: DataNode, keys: readonly string[], inList: boolean): void {
    const text =
      node.type === "map" && options.text !== undefined ? looseField(node, options.text) : undefined;
    if (node.type === "map" && text) addRecord(node, text, keys);
    else if (node.type === "map" && inList) {
      if (options.text !== undefined)
        leaveOut(report, node.span, `this record was not read: it has no ${quote(options.text)}`);
      else {
        const fields = listOf(
          node.entries.map(({ key }) => key),
          "or",
        );
        throw new WrongCall(
          `there is a record at ${placeOf(node.span)}. If it is a line with a colon, put it in quotes. If not, name the field that holds the line with --text: ${fields}.`,
        );
      }
    } else if (node.type === "map" && node.entries.length > 0)
      for (const { key, value } of node.entries) visit(value, [...keys, key], false);
    else if (node.type === "list" && node.items.length > 0) {
      for (const [index, item] of node.items.entries())
        visit(item, item.type === "list" ? [...keys, `${index + 1}`] : keys, true);
    } else if (node.type === "map" || node.type === "list")
      leaveOut(report, node.span, `${keys.join(".") || "this"} was not read: it is empty`);
    else addLine(node, keys, NO_FIELDS);
  }
  visit(root, [], false);
  return rows;
}
