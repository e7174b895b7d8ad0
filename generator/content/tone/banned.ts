import { type Block, flatten, oneLine } from "../../markdown/blocks.ts";
import { type Located, locate, sliceOf, splitAt } from "../../markdown/located.ts";
import type { RulePhrase } from "../rules/model.ts";
import { isGap, readEntry, textsIn } from "./entries.ts";

/** What a list yields: phrases to enforce, and entries that only a person can judge. */
export interface Listed {
  readonly phrases: RulePhrase[];
  readonly guidance: string[];
}

function entriesIn(block: Block): { text: Located; why?: string }[] {
  if (block.type === "table") {
    return block.rows.slice(1).flatMap(([first, ...rest]) =>
      (first ? splitAt(first, /\n/g) : []).map((text) => ({
        text,
        why: rest.map((cell) => cell.text).join(" "),
      })),
    );
  }
  if (block.type === "code")
    return splitAt(locate(block.span.source, block.inside.start, block.inside.end), /\n/g).map((text) => ({
      text,
    }));
  if (block.type !== "paragraph") return [];
  // "**Guilt:** lazy, late" names a group; the name is not banned.
  const group =
    block.boldEnd > 0
      ? (/^\s*[:：]/.exec(block.text.text.slice(block.boldEnd - 1)) ??
        /^.\s*[:：]/.exec(block.text.text.slice(block.boldEnd - 1)))
      : null;
  const text = group ? sliceOf(block.text, block.boldEnd - 1 + group[0].length) : block.text;
  return textsIn([{ ...block, text }]).map((each) => ({ text: each }));
}

export function readBanned(blocks: readonly Block[]): Listed {
  const listed: Listed = { phrases: [], guidance: [] };
  for (const { text, why } of flatten(blocks).flatMap(entriesIn)) {
    const { phrases, reason, quoted, wordy } = readEntry(text);
    // "Never say any of these:" introduces the entries.
    if (isGap(text.text) || (!quoted && /[:：]$/.test(text.text))) continue;
    if ((wordy && !quoted) || phrases.length === 0) listed.guidance.push(oneLine(text.text));
    for (const phrase of phrases)
      listed.phrases.push({ ...phrase, reason: reason ?? (why?.trim() || undefined) });
  }
  return listed;
}
