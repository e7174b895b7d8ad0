/**
 * `Intl.Segmenter`, where the host has it. Its types are written here, so that an app needs no newer `lib`.
 *
 * @module
 */

/** A part of a text, and its offset. */
export interface Segment {
  readonly segment: string;
  readonly index: number;
}

/** Splits text into characters or words. */
export interface Segmenter {
  segment(text: string): Iterable<Segment> & { containing(at: number): Segment | undefined };
}

type Host = { Segmenter?: new (lang: string, options: { granularity: "grapheme" | "word" }) => Segmenter };

const made: { grapheme?: Segmenter; word?: Segmenter } = {};

/** The host's segmenter, or `undefined` where there is none, as on Hermes. */
export function segmenterOf(granularity: "grapheme" | "word"): Segmenter | undefined {
  const host = (typeof Intl === "undefined" ? {} : Intl) as unknown as Host;
  if (!host.Segmenter) return undefined;
  made[granularity] ??= new host.Segmenter("en", { granularity });
  return made[granularity];
}
