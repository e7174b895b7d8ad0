import type * as z from "zod";
import type { Source, Span } from "../../diagnostics/source.ts";
import type { AxisValue } from "../../runtime/picker.ts";
import type { DataMap } from "../../syntax/data/tree.ts";
import type { Pattern } from "../../syntax/line/pattern.ts";
import type { Waiver } from "../../syntax/markdown/waivers.ts";
import type { Located } from "../../syntax/text/located.ts";
import type { Named } from "../names.ts";
import type { Rule } from "../rules/model.ts";
import type { poolSchema } from "./schema.ts";

/** What writers name: a declared group or, on an axis without groups, one value. */
export interface Group {
  readonly label: string;
  readonly values: readonly AxisValue[];
  readonly span: Span;
}

export interface Axis {
  readonly name: string;
  readonly span: Span;
  readonly groups: readonly Group[];
  readonly grouped: boolean;
  /** How many cells lie between one group of this axis and the next. */
  readonly stride: number;
}

/** For each axis, the indexes of the chosen groups, or nothing for all of them. */
export type Selection = readonly (readonly number[] | undefined)[];

export interface Line extends Located {
  readonly waivers: readonly Waiver[];
  readonly pattern: Pattern;
  /** Written as a JSON string, so that every sign in it is meant. */
  readonly isExact: boolean;
}

/** The lines under one heading, and the cells that they were written for. */
export interface Passage {
  /** Empty when the heading was not understood. */
  readonly cells: readonly Cell[];
  readonly lines: Line[];
}

export interface Cell {
  readonly index: number;
  /** The lines written for this cell. */
  readonly lines: Line[];
  silent: boolean;
  /** The cell whose lines this empty one takes. */
  lender?: Cell;
  borrowers?: Cell[];
  heading?: Span;
  /** A mistake that is already reported may have cost this cell its lines. */
  doubtful?: boolean;
}

export interface Note {
  readonly markdown: string;
  readonly selection: Selection;
}

export interface Param {
  readonly name: string;
  readonly span: Span;
  readonly type: "string" | "number";
  readonly max: number | undefined;
  readonly optional: boolean;
  readonly when: Selection;
}

export type PoolRule = Rule & {
  readonly only: Selection;
  readonly not: Selection | undefined;
  /** The guide that the rule comes from, if it is not the pool's own. */
  readonly guide?: { readonly name: string; readonly lang: string | undefined };
};

export interface PoolFile {
  readonly source: Source;
  readonly pinned: Selection;
}

/** A setting with a reported mistake, or `lines` if such a mistake may have cost the pool a line. */
export type Doubt = keyof z.output<typeof poolSchema> | "lines";

export function isDoubted({ doubted }: Pick<Pool, "doubted">, ...doubts: Doubt[]): boolean {
  return doubts.some((doubt) => doubted.has(doubt));
}

export interface Pool extends Named {
  /** A voice's cells may stay empty, and its params are fixed. */
  readonly isVoice?: boolean;
  /** Its front-matter, for pointing at a setting. */
  readonly data: DataMap;
  readonly title: string | undefined;
  readonly lang: string | undefined;
  readonly axes: readonly Axis[];
  readonly cells: readonly Cell[];
  readonly passages: readonly Passage[];
  readonly notes: readonly Note[];
  readonly variants: number;
  readonly silent: readonly { readonly selection: Selection; readonly span: Span }[];
  readonly fallback: Fallback | undefined;
  readonly params: readonly Param[];
  readonly rules: readonly PoolRule[];
  /** The pool's own file first. */
  readonly files: readonly PoolFile[];
  /** Checks that rest on one of these hold their peace. */
  readonly doubted: ReadonlySet<Doubt>;
}

export interface Fallback {
  readonly axis: number;
  readonly group: number;
}
