import { isDeviceName } from "../../content/names.ts";
import { countCells, groupIndex, toSelections } from "../../content/pool/grid.ts";
import type { Selection } from "../../content/pool/model.ts";
import type { Json, JsonObject } from "../../syntax/data/tree.ts";
import { parseLine } from "../../syntax/line/parse.ts";
import { paramsIn } from "../../syntax/line/pattern.ts";
import { frontMatter, itemText } from "../../syntax/markdown/write.ts";
import { createHeadingWriter, HEADING_LEVELS } from "../headings.ts";
import type { Table, TableAxis } from "./table.ts";

export interface Fallback {
  readonly axis: number;
  readonly group: number;
}

export interface PoolPlan {
  readonly name: string;
  readonly table: Table;
  readonly fallback: Fallback | undefined;
  readonly silent: boolean;
}

const MOST_FILES = 100;

function emptyCells({ axes, cells }: Table): number[] {
  return [...Array(countCells(axes)).keys()].filter((cell) => !cells.has(cell));
}

function labelsAt(axes: readonly TableAxis[], cell: number): string[] {
  return axes.map((axis) => axis.groups[groupIndex(axis, cell)]?.label ?? "");
}

function valuesOf({ groups }: TableAxis): Json[] {
  const labels = groups.map(({ label }) => label);
  return labels.every((label) => /^(?:0|-?[1-9]\d{0,14})$/.test(label)) ? labels.map(Number) : labels;
}

function selector(axes: readonly TableAxis[], selection: Selection): JsonObject {
  return Object.fromEntries(
    axes.flatMap((axis, position) => {
      const labels = selection[position]?.map((group) => axis.groups[group]?.label ?? "");
      return labels ? [[axis.name, labels.length === 1 ? (labels[0] ?? "") : labels]] : [];
    }),
  );
}

/** Each param, declared for the values with which it is used. A fallback may carry it along its whole axis. */
function paramsOf({ table: { axes, cells }, fallback }: PoolPlan): JsonObject | undefined {
  const uses = new Map<string, Set<number>[]>();
  for (const [cell, lines] of cells) {
    for (const { name } of lines.flatMap((line) => paramsIn(parseLine(line)))) {
      if (!uses.has(name))
        uses.set(
          name,
          axes.map(() => new Set()),
        );
      for (const [position, axis] of axes.entries()) uses.get(name)?.[position]?.add(groupIndex(axis, cell));
    }
  }
  const params = [...uses].map(([name, used]): [string, JsonObject] => {
    const lent = (groups: Set<number>, position: number): boolean =>
      position === fallback?.axis && groups.has(fallback.group);
    const when = used.map((groups, position) =>
      groups.size === axes[position]?.groups.length || lent(groups, position) ? undefined : [...groups],
    );
    return [name, when.some(Boolean) ? { when: selector(axes, when) } : {}];
  });
  return params.length > 0 ? Object.fromEntries(params) : undefined;
}

/** A file name that is safe everywhere, whatever the value was. */
function fileName(labels: readonly string[], taken: ReadonlyMap<string, unknown>): string {
  const slug = labels
    .join("-")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  const stem =
    slug === "" || isDeviceName(slug) || /^(?:index|readme|tone-guide)$/.test(slug)
      ? `lines-${slug || 1}`
      : slug;
  let name = `${stem}.md`;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}.md`;
  return name;
}

/** The pool's files by name: `index.md` and, for a large pool, one file for each value of its first axis. */
export function writePoolFiles(plan: PoolPlan): Map<string, string> {
  const { name, table, fallback } = plan;
  const { axes, cells } = table;
  const silent = plan.silent
    ? toSelections(axes, emptyCells(table)).map((selection) => selector(axes, selection))
    : [];
  const index = frontMatter({
    kind: "pool",
    name,
    axes: axes.length > 0 ? Object.fromEntries(axes.map((axis) => [axis.name, valuesOf(axis)])) : undefined,
    variants: [...cells.values()].reduce(
      (least, lines) => Math.min(least, lines.length),
      Number.POSITIVE_INFINITY,
    ),
    fallback:
      fallback &&
      selector(
        axes,
        axes.map((_, position) => (position === fallback.axis ? [fallback.group] : undefined)),
      ),
    silent: silent.length > 0 ? silent : undefined,
    params: paramsOf(plan),
  });
  const files = new Map([["index.md", `${index}\n# ${name}\n`]]);
  const spread = axes.length > 1 && (axes[0]?.groups.length ?? 0) <= MOST_FILES;
  const pinned = Math.max(spread ? 1 : 0, axes.length - HEADING_LEVELS);
  const positions = [...axes.keys()].slice(pinned);
  let file = "index.md";
  let pins = "[]";
  let headings = createHeadingWriter(axes, positions);
  for (const [cell, lines] of [...cells].sort(([a], [b]) => a - b)) {
    const labels = labelsAt(axes, cell);
    const own = labels.slice(0, pinned);
    if (JSON.stringify(own) !== pins) {
      pins = JSON.stringify(own);
      file = fileName(own, files);
      headings = createHeadingWriter(axes, positions);
      files.set(
        file,
        frontMatter({
          kind: "lines",
          pool: name,
          when: Object.fromEntries(own.map((label, position) => [axes[position]?.name, label])),
        }),
      );
    }
    files.set(
      file,
      `${files.get(file)}${headings(labels)}\n${lines.map((line) => `- ${itemText(line)}\n`).join("")}`,
    );
  }
  return files;
}
