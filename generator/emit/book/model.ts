import type { Line } from "../../runtime/deck.ts";
import type { TextRule } from "../../runtime/text-rules.ts";
import type { ChannelScope } from "../../runtime/tone.ts";
import type { PoolData } from "../abilities.ts";

// What the compiler hands to the page's script. All text in it is plain text.

export interface BookRule {
  readonly id: string;
  readonly scope: string;
  readonly test: string;
  readonly why: string;
}

/** How far one locale has come. */
export interface BookTranslation {
  readonly locale: string;
  readonly counts: Readonly<Record<"missing" | "stale" | "done", number>>;
  /** The first of the lines that need work, the stale ones first. */
  readonly todo: readonly { readonly source: string; readonly stale: string | undefined }[];
}

export interface BookPool {
  readonly title: string;
  readonly call: string;
  readonly isVoice: boolean;
  readonly about: readonly string[];
  readonly data: PoolData;
  /** For each partial cell, its own lines, which are too few to be said yet. */
  readonly waiting: Readonly<Record<number, readonly (string | Line)[]>>;
  readonly translations: readonly BookTranslation[];
  readonly axes: readonly {
    readonly name: string;
    readonly labels: readonly string[];
    readonly stride: number;
  }[];
  readonly params: readonly {
    readonly name: string;
    readonly type: "string" | "number";
    readonly values: readonly string[] | undefined;
    readonly optional: boolean;
    readonly when: readonly (readonly number[] | null)[];
  }[];
  readonly rules: readonly BookRule[];
}

export interface BookGuide {
  readonly name: string;
  readonly title: string;
  readonly lang: string | undefined;
  readonly parts: readonly (readonly [label: string, text: string])[];
  /** Channel, formality, energy, technical depth and format. */
  readonly channels: readonly (readonly string[])[];
  readonly rules: readonly BookRule[];
  readonly textRules: readonly (TextRule & ChannelScope)[];
}

export interface BookPersona {
  readonly title: string;
  readonly caption: string;
  readonly shelves: Readonly<Record<string, readonly string[]>>;
}

export interface Book {
  readonly pools: readonly BookPool[];
  readonly guides: readonly BookGuide[];
  readonly personas: readonly BookPersona[];
}
