import { decodeString } from "micromark-util-decode-string";

const CODE_OR_ESCAPE = /(`+).*?\1|\\(?:[!-/:-@[-`{-~]|(?= |$))|&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]+);/gi;

/** A drawing, such as ¯\_(ツ)_/¯, has strokes that lean the other way too. */
function isDrawing(text: string): boolean {
  return /(?<![:/])\/(?![\p{L}\p{N}/])/u.test(text.replace(/ \/ /g, ""));
}

/** The escapes and entities that a markdown editor may have put in a line, each with what it stands for. */
export function escapesIn(text: string): { found: string; meant: string; start: number }[] {
  if (!/[\\&]/.test(text)) return [];
  return [...text.matchAll(CODE_OR_ESCAPE)].flatMap(({ 0: found, 1: ticks, index: start }) => {
    const isBackslash = found.startsWith("\\");
    const meant = isBackslash ? found.slice(1) : decodeString(found);
    return ticks || meant === found || (isBackslash && isDrawing(text)) ? [] : { found, meant, start };
  });
}
