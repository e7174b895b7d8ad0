import { cellName, cellsIn, groupOf, servedLines } from "../../content/pool/grid.ts";
import type { Axis, Cell, Pool, Selection } from "../../content/pool/model.ts";
import { findAxis, findGroup } from "../../content/pool/selector.ts";
import { WrongCall } from "../../diagnostics/failure.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { toRuntimePool } from "../../emit/modules/pool-data.ts";
import { pickPools } from "../../operations/pick.ts";
import { createPicker } from "../../runtime/picker.ts";
import type { Session, Status } from "../session.ts";

interface Options {
  readonly count?: number;
  readonly seed?: string;
  readonly param?: readonly string[];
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

export async function run(
  session: Session,
  options: Options,
  name: string,
  words: string[],
): Promise<Status> {
  const analysis = session.open().analyse();
  const [pool] = pickPools([...analysis.project.pools, ...analysis.project.voices], name, analysis) as [Pool];
  const { selection, given } = readWords(pool, [...words, ...(options.param ?? [])]);
  const chosen = cellsIn(pool.axes, selection).map((index) => pool.cells[index] as Cell);
  const speaking = chosen.filter((cell) => servedLines(cell).length > 0);
  const [only] = chosen.length === 1 ? chosen : [];
  if (speaking.length === 0) {
    session.say(chosen.every((cell) => cell.silent) ? "(silent)" : "(no lines)");
    return 0;
  }
  const picker = createPicker(toRuntimePool(pool), { seed: options.seed });
  const cells = createPicker(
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
  for (
    let left = options.count ?? Math.min(USUAL_COUNT, only ? servedLines(only).length : USUAL_COUNT);
    left > 0;
    left--
  ) {
    const cell = pool.cells[Number(cells.line([]))] as Cell;
    const line = picker.line(
      pool.axes.map((axis) => groupOf(axis, cell.index).values[0] ?? ""),
      values,
    );
    session.say(only ? `${line}` : `${cellName(pool, cell)}: ${line}`);
  }
  return 0;
}
