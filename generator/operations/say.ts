import { cellName, cellsIn, groupOf, servedLines } from "../content/pool/grid.ts";
import type { Axis, Cell, Pool, Selection } from "../content/pool/model.ts";
import { findAxis, findGroup } from "../content/pool/selector.ts";
import { WrongCall } from "../diagnostics/failure.ts";
import { quote, suggest } from "../diagnostics/wording.ts";
import { toRuntimePool } from "../emit/modules/pool-data.ts";
import type { Workspace } from "../host/workspace.ts";
import { createPicker } from "../runtime/picker.ts";
import { pickPools } from "./pick.ts";

export interface SayOptions {
  readonly count?: number;
  readonly seed?: string;
  readonly param?: readonly string[];
}

export interface Heard {
  /** The cells that the words left open. */
  readonly cells: readonly Cell[];
  readonly lines: readonly { readonly cell: string; readonly text: string }[];
}

const USUAL_COUNT = 3;

function groupFor(axis: Axis, typed: string): number | undefined {
  const holder = axis.groups.findIndex(({ values }) => values.some((value) => `${value}` === typed));
  return holder === -1 ? findGroup(axis, typed) : holder;
}

/** Each word is a value or group of the first axis still unset that has it, `axis=value`, or `param=value`. */
function readWords(
  pool: Pool,
  words: readonly string[],
): { selection: Selection; given: Record<string, string> } {
  const selection: (number[] | undefined)[] = [];
  const given = new Map<string, string>();
  for (const word of words) {
    const [, key = "", value = ""] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const named = findAxis(pool.axes, key);
    if (named === undefined && pool.params.some(({ name }) => name === key)) {
      given.set(key, value);
      continue;
    }
    if (named === undefined && key !== "" && pool.axes.every((axis) => groupFor(axis, word) === undefined)) {
      throw new WrongCall(
        `${pool.name} has no axis or param ${quote(key)}. ${
          suggest(key, [...pool.axes, ...pool.params]).help
        }`,
      );
    }
    const open =
      named === undefined ? [...pool.axes.keys()].filter((position) => !selection[position]) : [named];
    const typed = named === undefined ? word : value;
    const position = open.find((each) => groupFor(pool.axes[each] as Axis, typed) !== undefined);
    const choices = open.flatMap(
      (each) => pool.axes[each]?.groups.flatMap(({ values }) => values.map(String)) ?? [],
    );
    if (position === undefined)
      throw new WrongCall(
        `${quote(typed)} is not a choice left in ${pool.name}. ${choices.length > 0 ? suggest(typed, choices).help : "Every axis has its value."}`,
      );
    selection[position] = [groupFor(pool.axes[position] as Axis, typed) ?? 0];
  }
  return { selection, given: Object.fromEntries(given) };
}

export function sayLines(
  workspace: Workspace,
  name: string,
  words: readonly string[],
  options: SayOptions,
): Heard {
  const analysis = workspace.analyse();
  const [pool] = pickPools([...analysis.project.pools, ...analysis.project.voices], name, analysis) as [Pool];
  const { selection, given } = readWords(pool, [...words, ...(options.param ?? [])]);
  const chosen = cellsIn(pool.axes, selection).map((index) => pool.cells[index] as Cell);
  const speaking = chosen.filter((cell) => servedLines(cell).length > 0);
  const [only] = chosen.length === 1 ? chosen : [];
  const picker = createPicker(toRuntimePool(pool), { seed: options.seed });
  const cellPicker = createPicker(
    { name: "cells", axes: {}, cells: [speaking.map(({ index }) => `${index}`)] },
    { seed: options.seed },
  );
  // A required param that was not given is heard as its placeholder.
  const values = {
    ...Object.fromEntries(
      pool.params.filter(({ optional }) => !optional).map((param) => [param.name, `{${param.name}}`]),
    ),
    ...given,
  };
  const count = options.count ?? Math.min(USUAL_COUNT, only ? servedLines(only).length : USUAL_COUNT);
  const lines = Array.from({ length: speaking.length > 0 ? count : 0 }, () => {
    const cell = pool.cells[Number(cellPicker.line([]))] as Cell;
    const at = pool.axes.map((axis) => groupOf(axis, cell.index).values[0] ?? "");
    return { cell: cellName(pool, cell), text: picker.line(at, values) ?? "" };
  });
  return { cells: chosen, lines };
}
