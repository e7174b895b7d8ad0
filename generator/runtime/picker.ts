/**
 * Draws lines from a pool. A cell deals out all its lines, shuffled, before it repeats one, and avoids
 * saying the same thing back to back. Apps reach this through their pool's module.
 *
 * @module
 */
import { fillLine, isGiven, splitLine, type Values } from "./placeholders.ts";

export type { Values };

/** What an app passes for one axis. */
export type AxisValue = string | number;

/** A compiled pool, as its module declares it. */
export interface Pool {
  readonly name: string;
  readonly axes: { readonly [axis: string]: readonly AxisValue[] };
  /** For each axis that has groups, the group of each of its values. */
  readonly groups?: readonly (readonly string[] | null)[];
  /** Each required param, with the groups that need it on each axis; `null` is all of them. */
  readonly required?: readonly (readonly [name: string, ...when: (readonly string[] | null)[]])[];
  /** One entry a cell, the last axis turning fastest: its lines, or the index of the cell that lends them. */
  readonly cells: readonly (readonly string[] | number)[];
}

/** A picker's progress, as plain JSON. Store it whole; its fields are not an interface. */
export interface PickerState {
  readonly version: number;
  readonly seed: number;
  readonly bags: { readonly [cell: string]: readonly number[] };
}

/** How to start a picker. */
export interface PickerOptions {
  /** The same seed gives the same draws. */
  readonly seed?: number | string | undefined;
  /** Your own source of numbers from 0 up to 1, used in place of the seed. */
  readonly random?: (() => number) | undefined;
  /** What `state()` gave earlier. Anything else starts afresh. */
  readonly state?: PickerState | null | undefined;
}

/** The untyped picker behind a pool's module. */
export interface Picker {
  line: (at: readonly AxisValue[], values?: Values) => string | null;
  lines: (at: readonly AxisValue[]) => readonly string[];
  state: () => PickerState;
}

/** `true` if a call with these argument types can reach one of these cells. */
export type Reaches<Call extends unknown[], Cells extends unknown[]> = true extends (
  Cells extends unknown
    ? false extends {
        [I in keyof Call]: [Call[I] & Cells[I & keyof Cells]] extends [never] ? false : true;
      }[number]
      ? false
      : true
    : never
)
  ? true
  : false;

/**
 * Params that are required if the call can reach their cells, and optional if not. It is no conditional type,
 * because the compiler would try both branches of each, in every combination.
 */
export type Needs<Reached, Params> = Partial<Params> & {
  [Name in keyof Params as Reached extends true ? Name : never]: Params[Name];
};

/** The last argument of a call, which may be left out if it requires nothing. */
export type Rest<Params> = Record<never, never> extends Params ? [values?: Params] : [values: Params];

interface Line {
  readonly parts: string[];
  /** A hash of the text, so that saved state outlives edits to other lines. */
  readonly id: number;
  drawn: boolean;
}

interface Bag {
  readonly key: string;
  readonly lines: Line[];
  readonly needs: string[];
  clock: number;
  last: number;
}

function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x1000193);
  return sum;
}

/** SplitMix32: a well-mixed number from 0 up to 1 for each tick of a counter. */
function tick(bag: Bag): number {
  bag.clock = (bag.clock + 0x9e3779b9) | 0;
  let bits = Math.imul(bag.clock ^ (bag.clock >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

function canFill({ parts }: Line, values: Values | undefined): boolean {
  for (let i = 1; i < parts.length; i += 2) if (!isGiven(values, parts[i] ?? "")) return false;
  return true;
}

function draw(bag: Bag, values: Values | undefined, chance: number): string | null {
  let open = 0;
  for (const line of bag.lines) if (!line.drawn && canFill(line, values)) open++;
  // Refill only what this call can draw, so that lines waiting for an optional param keep their turn.
  if (!open) {
    for (const line of bag.lines) {
      if (!canFill(line, values)) continue;
      line.drawn = false;
      open++;
    }
  }
  let repeat: Line | undefined;
  if (open > 1) for (const line of bag.lines) if (!line.drawn && line.id === bag.last) repeat = line;
  if (repeat) open--;
  let skip = Math.min(Math.floor(chance * open), open - 1);
  for (const line of bag.lines) {
    if (line.drawn || line === repeat || !canFill(line, values) || skip-- > 0) continue;
    line.drawn = true;
    bag.last = line.id;
    return fillLine(line.parts, values);
  }
  return null;
}

/** Makes a picker with bags of its own. */
export function createPicker(pool: Pool, options: PickerOptions = {}): Picker {
  const saved = options.state?.version === 1 ? options.state : undefined;
  const seed = saved?.seed ?? hash(`${options.seed ?? Math.random()}`);
  const bags: Bag[] = [];
  const axes = Object.entries(pool.axes).map(([name, values], position) => {
    const groups = pool.groups?.[position] ?? values.map(String);
    const labels = [...new Set(groups)];
    return {
      name,
      values,
      labels,
      steps: new Map<unknown, number>(groups.map((group, i) => [values[i], labels.indexOf(group)])),
    };
  });

  function cellAt(at: readonly AxisValue[]): number {
    let cell = 0;
    let position = 0;
    for (const axis of axes) {
      const value = at[position++];
      const step = axis.steps.get(value);
      if (step === undefined) {
        const choices = JSON.stringify(axis.values);
        throw new RangeError(
          `${pool.name}: ${axis.name} must be one of ${choices}, not ${JSON.stringify(value)}`,
        );
      }
      cell = cell * axis.labels.length + step;
    }
    return cell;
  }

  function linesOf(cell: number): readonly string[] {
    const entry = pool.cells[cell] ?? [];
    return typeof entry === "number" ? linesOf(entry) : entry;
  }

  function openBag(cell: number, at: readonly AxisValue[]): Bag {
    const labels = axes.map((axis, i) => axis.labels[axis.steps.get(at[i]) as number] ?? "");
    const key = JSON.stringify(labels);
    const kept: unknown = saved?.bags?.[key];
    const [clock = hash(seed + pool.name + key), last = 0, ...drawn] = Array.isArray(kept)
      ? (kept as number[])
      : [];
    const lines = linesOf(cell).map((text) => ({
      parts: splitLine(text),
      id: hash(text),
      drawn: drawn.includes(hash(text)),
    }));
    const needs = (pool.required ?? [])
      .filter(([, ...when]) => lines.length && labels.every((label, i) => when[i]?.includes(label) ?? true))
      .map(([name]) => name);
    bags[cell] = { key, lines, needs, clock, last };
    return bags[cell];
  }

  return {
    line(at, values) {
      const cell = cellAt(at);
      const bag = bags[cell] ?? openBag(cell, at);
      for (const name of bag.needs) {
        if (!isGiven(values, name)) {
          throw new TypeError(`${pool.name}: ${name} is missing; ${bag.key} needs ${bag.needs.join(", ")}`);
        }
      }
      return draw(bag, values, options.random ? options.random() : tick(bag));
    },
    lines: (at) => [...linesOf(cellAt(at))],
    state() {
      const all = { ...saved?.bags };
      bags.forEach(({ key, clock, last, lines }) => {
        all[key] = [clock, last, ...lines.filter((line) => line.drawn).map((line) => line.id)];
      });
      return { version: 1, seed, bags: all };
    },
  };
}
