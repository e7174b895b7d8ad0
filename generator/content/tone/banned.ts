import { unenforcedGuideText } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { type Block, flatten, oneLine, type TextBlock } from "../../syntax/markdown/blocks.ts";
import { type Located, locate, sliceOf, splitAt } from "../../syntax/text/located.ts";
import type { RulePhrase } from "../rules/model.ts";
import { countWords, isUnwritten, outsideQuotes, readEntry, textsIn } from "./entries.ts";
import { columnCalled } from "./labels.ts";
import { pairsIn, phrasesOf } from "./pairs.ts";

/** What a list yields: phrases to enforce, and entries that only a person can judge. */
export interface Listed {
  readonly phrases: RulePhrase[];
  readonly guidance: string[];
}

const ALLOWED_HEADING = /\b(?:fine|allowed|ok|okay|instead|exceptions?|autoris\w+|à la place)\b|^use$/i;
const ORDER = /^(?:don['’]t|do not|never|avoid) (?:say|use|write|saying|using)\b/i;

/** Short lines in a paragraph are a list whose dashes were left out. A new quote after ";" is a new entry too. */
function entriesInProse(block: TextBlock, inList: boolean): Located[] {
  const lines = splitAt(block.text, /\n/g);
  const texts =
    !inList && lines.every(({ text }) => countWords(text) <= 6)
      ? lines.flatMap((text) => textsIn([{ ...block, text }]))
      : textsIn([block]);
  return texts.flatMap((text) => {
    const cuts = [
      0,
      ...Array.from(outsideQuotes(text.text).matchAll(/;(?=\s*\ufffc)/g), ({ index }) => index + 1),
    ];
    return cuts.map((from, index) => sliceOf(text, from, cuts[index + 1] && (cuts[index + 1] ?? 0) - 1));
  });
}

function entriesIn(block: Block, inList: boolean): { text: Located; why?: string }[] {
  if (block.type === "table") {
    const [header = [], ...rows] = block.rows;
    const columns = header.map(({ text }) => columnCalled(text));
    const own = columns.includes("avoid")
      ? columns.indexOf("avoid")
      : Math.max(
          0,
          columns.findIndex((column) => column !== "reason" && column !== "use"),
        );
    return rows.flatMap((row) =>
      (row[own] ? splitAt(row[own], /\n/g) : []).map((text) => ({
        text,
        why: row
          .filter((_, column) => column !== own)
          .map((cell) => cell.text)
          .join(" "),
      })),
    );
  }
  if (block.type === "code")
    return splitAt(locate(block.span.source, block.inside.start, block.inside.end), /\n/g).map((text) => ({
      text,
    }));
  return block.type === "paragraph" ? entriesInProse(block, inList).map((text) => ({ text })) : [];
}

export function readBanned(blocks: readonly Block[], report: Report): Listed {
  const listed: Listed = { phrases: [], guidance: [] };
  let isAllowed = false;
  for (const block of blocks) {
    if (block.type === "heading")
      isAllowed = ALLOWED_HEADING.test(block.text.text) && !/\b(?:not|never|non)\b/i.test(block.text.text);
    for (const { text, why } of flatten([block]).flatMap((each) => entriesIn(each, block.type === "list"))) {
      // The wording that an entry recommends must not be banned with it.
      const paired = pairsIn(text)
        .flatMap(phrasesOf)
        .map((phrase) => ({ ...phrase, fixes: false }));
      const { phrases, reason, quoted, wordy } = readEntry(text);
      // "Never say any of these:" introduces the entries.
      if (isUnwritten(text.text) || (!quoted && /[:：]$/.test(text.text))) continue;
      if (isAllowed || (wordy && !quoted) || phrases.length === 0)
        listed.guidance.push(`${isAllowed ? "Allowed: " : ""}${oneLine(text.text)}`);
      if (isAllowed) continue;
      if (!quoted && !wordy && ORDER.test(text.text)) {
        report(
          unenforcedGuideText(
            text,
            "this whole entry is taken for the phrase to ban",
            "Put the phrase itself in quotes.",
          ),
        );
      }
      for (const phrase of paired.length > 0 ? paired : phrases)
        listed.phrases.push({ ...phrase, reason: phrase.reason ?? reason ?? (why?.trim() || undefined) });
    }
  }
  return listed;
}
