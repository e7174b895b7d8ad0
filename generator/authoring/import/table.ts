import { isAxisName } from "../../content/pool/axes.ts";
import { countCells, withStrides } from "../../content/pool/grid.ts";
import { duplicateKey } from "../../content/pool/line.ts";
import { Refusal, WrongCall } from "../../diagnostics/failure.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { listOf, plural, quote, thousands } from "../../diagnostics/wording.ts";
import { LIMITS } from "../../syntax/text/limits.ts";
import { leaveOut, type Row } from "./rows.ts";

export interface TableAxis {
  readonly name: string;
  readonly groups: readonly { readonly label: string }[];
  readonly stride: number;
}

/** Imported lines, placed in a grid. `cells` holds only those that have lines. */
export interface Table {
  readonly axes: readonly TableAxis[];
  readonly cells: ReadonlyMap<number, readonly string[]>;
}

/** What tells several files apart: `a.en.json` and `a.fr.json` give `en` and `fr`. */
export function differingParts(paths: readonly string[]): string[] {
  const split = paths.map((path) =>
    path
      .replace(/\.[^./]*$/, "")
      .split(/[/.]/)
      .filter(Boolean),
  );
  const isShared = (part: string): boolean => split.every((parts) => parts.includes(part));
  const labels = split.map(
    (parts) => [...new Set(parts.filter((part) => !isShared(part)))].join(".") || (parts.at(-1) ?? ""),
  );
  if (new Set(labels).size < paths.length) return [...paths];
  // "messages_en" and "messages_fr" share a stem; "en-US" and "en-GB" do not.
  const stem = /^[^_-]{4,}[_-]/.exec(labels[0] ?? "")?.[0] ?? "";
  return labels.every((label) => label.startsWith(stem) && label !== stem)
    ? labels.map((label) => label.slice(stem.length))
    : labels;
}

function nameLevels(
  depth: number,
  uneven: boolean,
  given: readonly string[] | undefined,
  rows: readonly Row[],
): string[] {
  if (!given?.length)
    return Array.from({ length: depth }, (_, level) =>
      uneven && level === depth - 1 ? "key" : `level${level + 1}`,
    );
  if (uneven && given.length === depth - 1) return [...given, "key"];
  if (given.length === depth) return [...given];
  if (rows.some((row) => row.isRecord)) {
    throw new WrongCall(
      `--axes names ${listOf(given.map(quote))}, but no record has a value for ${given.length > 1 ? "those" : "that"}${depth > 0 ? `, and there ${depth > 1 ? "are" : "is"} ${plural(depth, "level")} above the records` : ""}`,
    );
  }
  const sample = rows[0]?.keys.length ? `, as in ${rows[0].keys.join(" / ")}` : "";
  throw new WrongCall(
    `--axes gives ${listOf(given.map(quote))}, but the source has ${plural(depth, "level")}${sample}`,
  );
}

/** `fixed` leading keys are always axes of their own; the rest become one axis if their depth is uneven. */
export function toTable(
  all: readonly Row[],
  fixed: number,
  names: readonly string[] | undefined,
  report: Report,
): Table {
  const fields = (names ?? []).filter((name) => all.some((row) => row.fields.has(name)));
  const uneven = new Set(all.map((row) => row.keys.length)).size > 1;
  const depth = uneven ? fixed + 1 : (all[0]?.keys.length ?? 0);
  const axisNames = [
    ...nameLevels(
      depth,
      uneven,
      names?.filter((name) => !fields.includes(name)),
      all,
    ),
    ...fields,
  ];
  const wrong = axisNames.find((name, position) => !isAxisName(name) || axisNames.indexOf(name) !== position);
  if (wrong !== undefined)
    throw new WrongCall(
      `${quote(wrong)} cannot name an axis here: use distinct names of letters, digits, "-" and "_"`,
    );

  const steps = axisNames.map(() => new Map<string, number>());
  const placed = all.flatMap((row) => {
    const lacking = fields.find((field) => !row.fields.has(field));
    if (lacking !== undefined) {
      leaveOut(
        report,
        row.span,
        `this line was not read: its ${quote(lacking)} is empty`,
        "Fill it in, and import again.",
      );
      return [];
    }
    const keys = uneven ? [...row.keys.slice(0, fixed), row.keys.slice(fixed).join(".")] : row.keys;
    const at = [...keys, ...fields.map((field) => row.fields.get(field) ?? "")].map((typed, position) => {
      const known = steps[position] as Map<string, number>;
      const label = typed.normalize();
      return known.get(label) ?? known.set(label, known.size).size - 1;
    });
    return { row, at };
  });
  const axes = withStrides(
    axisNames.map((name, position) => ({
      name,
      groups: [...(steps[position]?.keys() ?? [])].map((label) => ({ label })),
    })),
  );
  if (countCells(axes) > LIMITS.cells) {
    throw new Refusal(
      `this would make ${plural(countCells(axes), "cell")}; the limit is ${thousands(LIMITS.cells)}. Import a part with --select.`,
    );
  }

  const cells = new Map<number, string[]>();
  const seen = new Set<string>();
  for (const { row, at } of placed) {
    const cell = at.reduce((index, step, position) => index + step * (axes[position]?.stride ?? 0), 0);
    const key = `${cell} ${duplicateKey(row.text)}`;
    if (seen.has(key))
      leaveOut(report, row.span, "this duplicate was dropped: its cell has the line already");
    else if (!cells.get(cell)?.push(row.text)) cells.set(cell, [row.text]);
    seen.add(key);
  }
  return { axes, cells };
}
