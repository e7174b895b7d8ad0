/**
 * Where words begin and end in folded text, in scripts with spaces and without.
 *
 * @module
 */
import { segmenterOf } from "./segmenter.ts";

// Unicode counts the emoji ℹ as a letter, and a keycap as a digit with a mark.
const ENDS_IN_WORD = /(?!ℹ|\u20e3)[\p{L}\p{Nd}\p{M}]$/u;
const STARTS_WITH_WORD = /^(?!ℹ|.\u20e3)[\p{L}\p{Nd}\p{M}]/u;
/** A letter of a script that puts no spaces between its words. */
export const UNSPACED: RegExp =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const ELIDED =
  /^(?:[cdjlmnst]|\p{L}*qu|(?:a|co|da|de|ne|su|que|be)ll|un|quest|anch|senz|dov|cos|com|\p{sc=Greek}+)$/u;
const CONTRACTS_WITH_IS = /^(?:it|he|she|that|there|here|what|who|where|when|why|how|let)$/;
// In these languages an apostrophe always separates a word from its article or its suffix.
const SPLITS_AT_APOSTROPHE = ["it", "ca", "tr", "az"];
// Segmenting costs time in proportion to the text, and only nearby letters change the answer.
const CONTEXT = 60;

function segmenterBreaksAt(text: string, at: number): boolean {
  const segmenter = segmenterOf("word");
  // With no dictionary, a word may end after any letter: that finds too much, and misses nothing.
  if (!segmenter) return !/^\p{M}/u.test(text.slice(at, at + 2));
  const from = Math.max(0, at - CONTEXT);
  return segmenter.segment(text.slice(from, at + CONTEXT)).containing(at - from)?.index === at - from;
}

function apostropheJoins(text: string, at: number, language: string): boolean {
  const left = /\p{L}+$/u.exec(text.slice(Math.max(0, at - 16), at))?.[0];
  const right = /^\p{L}+/u.exec(text.slice(at + 1, at + 16))?.[0];
  if (!left || !right || UNSPACED.test(left.slice(-1) + right.charAt(0))) return false;
  if (right === "s") return CONTRACTS_WITH_IS.test(left);
  return (language === "en" || !ELIDED.test(left)) && !SPLITS_AT_APOSTROPHE.includes(language);
}

/** Whether `at` falls inside one picture: a joined emoji, or the two halves of a flag. */
export function splitsEmoji(text: string, at: number): boolean {
  if (text[at] === "\u200d" || text[at - 1] === "\u200d") return true;
  const isFlagHalf = (index: number): boolean => /^\p{RI}/u.test(text.slice(index, index + 2));
  if (!isFlagHalf(at)) return false;
  let halves = 0;
  while (at >= 2 * halves + 2 && isFlagHalf(at - 2 * halves - 2)) halves++;
  return halves % 2 === 1;
}

/** Whether a phrase may start, or end, at the offset `at` of folded text. */
export function isWordEdge(text: string, at: number, edge: "start" | "end", language: string): boolean {
  const before = text.slice(Math.max(0, at - 2), at);
  const after = text.slice(at, at + 2);
  const wordBefore = ENDS_IN_WORD.test(before);
  const wordAfter = STARTS_WITH_WORD.test(after);
  if (wordBefore && wordAfter) {
    const touching = `${[...before].pop()}${[...after][0]}`;
    // Korean joins its particles to foreign words: "AI가".
    if (/^[a-z]\p{sc=Hangul}$/u.test(touching)) return true;
    return UNSPACED.test(touching) && segmenterBreaksAt(text, at);
  }
  if (!(edge === "start" ? wordAfter : wordBefore)) return true;
  const neighbour = edge === "start" ? at - 1 : at;
  if (text[neighbour] === "'") return !apostropheJoins(text, neighbour, language);
  return !/^\d[.,]\d$/.test(text.slice(Math.max(0, neighbour - 1), neighbour + 2));
}
