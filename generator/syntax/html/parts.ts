import { decodeString } from "micromark-util-decode-string";
import { GAP } from "../text/located.ts";

// What HTML's parts mean to a reader. Markdown holds HTML in scraps, a tag at a time, so this needs no parser.

export const ENTITY: string = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z\d]{1,31});/.source;
/** The elements whose content is not copy. */
export const UNREAD: readonly string[] = ["code", "pre", "script", "style"];
export const HTML_PARTS: RegExp = new RegExp(
  `<!--[^]*?(?:-->|$)|<(${UNREAD.join("|")})\\b[^]*?(?:</\\1>|$)|</?[a-z!?][^<>]*>|${ENTITY}`,
  "gi",
);
const INLINE_TAG = /^<\/?(?:a|abbr|b|bdi|cite|del|em|font|i|ins|mark|q|s|small|span|strong|u|wbr)\b/i;

/** What stands in the text for an entity, a comment, a tag or an unread element. */
export function partAsText(part: string): string {
  if (part.startsWith("&")) return decodeString(part);
  if (part.startsWith("<!--") || INLINE_TAG.test(part)) return "";
  if (/^<br\b/i.test(part)) return "\n";
  return /^<(?:code|img|su[bp])\b/i.test(part) ? GAP : "\n\n";
}
