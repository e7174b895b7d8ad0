/**
 * Counts characters and emoji as a reader does.
 *
 * @module
 */
import { segmenterOf } from "./segmenter.ts";

// Anything that can join its neighbour into one character. Without these, a code point is a character.
const JOINING =
  /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{RI}\r\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f]/u;
const EMOJI_PART = String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}(?=\ufe0f|\p{Emoji_Modifier})|(?![©®™‼⁉↔-↪])\p{Extended_Pictographic})[\ufe0f\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;
const EMOJI = new RegExp(
  String.raw`\p{RI}\p{RI}|[#*0-9]\ufe0f?\u20e3|${EMOJI_PART}(?:\u200d${EMOJI_PART})*`,
  "gu",
);
// Intl.Segmenter slows down with the square of the length, so long text is read in slices.
const SLICE = 500;

// Unicode's rules for a character, for a host with no segmenter. The few signs that join what follows them are left out.
const EXTENDS = String.raw`[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\uff9e\uff9f\u0e33\u0eb3]|\u200c|\u200d`;
const CHARACTER = [
  String.raw`\p{RI}\p{RI}`,
  String.raw`[\u1100-\u115f]*[\u1100-\u11a7\uac00-\ud7a3][\u1160-\u11a7]*[\u11a8-\u11ff]*`,
  String.raw`\p{Extended_Pictographic}(?:(?:${EXTENDS})*\u200d\p{Extended_Pictographic})*`,
  String.raw`\p{L}(?:\p{Mn}*[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?(?=\p{L})[\u0915-\u0d3a])*`,
  ".",
].join("|");
const GRAPHEME = new RegExp(
  String.raw`\r\n|(?!${EXTENDS})[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|(?:${CHARACTER})(?:${EXTENDS})*`,
  "gu",
);

/** Splits text into the characters that a reader sees. */
export function graphemes(text: string): string[] {
  if (!JOINING.test(text)) return [...text];
  const segmenter = segmenterOf("grapheme");
  if (!segmenter) return text.match(GRAPHEME) ?? [];
  const found: string[] = [];
  for (let from = 0, size = SLICE; from < text.length; ) {
    const parts = Array.from(segmenter.segment(text.slice(from, from + size)), (part) => part.segment);
    // The cut may have split the last character, or the surrogate pair that would extend the one before.
    if (from + size < text.length) parts.splice(-2);
    size = parts.length === 0 ? size * 2 : SLICE;
    for (const part of parts) {
      found.push(part);
      from += part.length;
    }
  }
  return found;
}

/** The range of each match of a global pattern. */
export function rangesOf(text: string, pattern: RegExp): { start: number; end: number }[] {
  const ranges = [];
  for (let found = pattern.exec(text); found; found = pattern.exec(text))
    ranges.push({ start: found.index, end: pattern.lastIndex });
  return ranges;
}

/** The range of each emoji in a text. A flag or a family counts once. */
export function emojiRanges(text: string): { start: number; end: number }[] {
  return rangesOf(text, EMOJI);
}
