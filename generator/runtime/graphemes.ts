/**
 * Counts characters and emoji as a reader does.
 *
 * @module
 */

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

let segmenter: Intl.Segmenter | undefined;

/** Splits text into the characters that a reader sees. */
export function graphemes(text: string): string[] {
  if (!JOINING.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter("en");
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

/** The range of each emoji in a text. A flag or a family counts once. */
export function emojiRanges(text: string): { start: number; end: number }[] {
  return Array.from(text.matchAll(EMOJI), ({ 0: emoji, index = 0 }) => ({
    start: index,
    end: index + emoji.length,
  }));
}
