import type { RulePhrase } from "../../../content/rules/model.ts";
import { countWords, type Entry, readEntry, textsIn } from "../../../content/tone/entries.ts";
import { type Pair, pairsIn } from "../../../content/tone/pairs.ts";
import { anyWord, classifyOffer, isInstruction } from "../../../content/tone/replacement.ts";
import { PROSE_ONLY } from "../../../content/tone/sections.ts";
import type { Report } from "../../../diagnostics/finding.ts";
import { type Source, textOf } from "../../../diagnostics/source.ts";
import { unaccented } from "../../../diagnostics/wording.ts";
import { blocks, fence } from "../../../emit/markdown.ts";
import { type Block, flatten, oneLine, readBlocks } from "../../../syntax/markdown/blocks.ts";
import { findMatter, proseFits } from "../../../syntax/markdown/prose.ts";
import { type Located, sliceOf, splitAt } from "../../../syntax/text/located.ts";
import type { GuideOutline, WordPair } from "../guide-file.ts";
import { promisesWordings, roleOf } from "../headers.ts";

export interface ImportedGuide {
  readonly outline: GuideOutline;
  /** Entries that say what to avoid but name no wording. */
  readonly unenforced: readonly Located[];
}

/** A pair, and what its neighbours in the same column or list show about it. */
interface Candidate extends Pair {
  /** Where some entries are quoted, those that are not are descriptions. */
  readonly avoidIsQuoted: boolean;
  /** Whether a bare Use side may be something other than a wording. */
  readonly useNeedsQuotes: boolean;
}

const LONGEST_BARE_PHRASE = 4;
/** Words that a free-form guide more often gives as the reason for a ban than as the wording to use. */
const MAY_BE_A_REASON = anyWord(
  `unnecessary, redundant, meaningless, condescending, patroni[sz]ing, aggressive, wordy, ambiguous, unclear, ableist,
  gendered, corporate, informal, stuffy, hype, depends, inutile, elimin*`,
  "する",
);

/** 〜 stands for any words in Japanese guides. */
function toPhrase(text: string): string {
  return text.replace(/^[〜～]/, "*").replace(/[〜～]$/, "*");
}

/** The compiler's own test, and more doubts: this guide was not written for its grammar. */
function isSureWording(offered: Entry, avoided: Entry, needsQuotes: boolean): boolean {
  const characters = Math.max(...avoided.phrases.map(({ text }) => text.length));
  const isWording = (phrase: RulePhrase): boolean =>
    classifyOffer({ ...offered, phrases: [phrase] }, avoided, false) === "fix" &&
    !/[<>{}…〜～]|^[(（]/.test(phrase.text) &&
    !isInstruction(phrase.text, avoided.phrases[0]?.text ?? "");
  // Where words are not spaced, only its length tells a wording from a sentence.
  const isShort = ({ text }: RulePhrase): boolean =>
    /^[\p{sc=Latin}\p{sc=Cyrl}][^.]*$/u.test(text) || (text.length <= characters + 3 && !/[.。]/.test(text));
  return (
    offered.phrases.length > 0 &&
    offered.phrases.every(isWording) &&
    (offered.quoted ||
      (!needsQuotes &&
        offered.phrases.every((phrase) => isShort(phrase) && !MAY_BE_A_REASON.test(unaccented(phrase.text)))))
  );
}

function toWordPair({ avoid, use, why, avoidIsQuoted, useNeedsQuotes }: Candidate): WordPair | undefined {
  const avoided = readEntry(avoid);
  const describes =
    !avoided.quoted &&
    (avoidIsQuoted || avoided.phrases.some(({ text }) => countWords(text) > (use ? 6 : LONGEST_BARE_PHRASE)));
  if (describes || avoided.phrases.length === 0) return undefined;
  const phrases = avoided.phrases.map(({ text }) => toPhrase(text));
  const reason = [avoided.reason, why && oneLine(why)].filter(Boolean).join("; ") || undefined;
  if (!use || !/[\p{L}\p{N}]/u.test(use.text)) return { avoid: phrases, use: [], why: reason };
  const offered = readEntry(use);
  // A qualifier such as "(as a verb)" means that the replacement fits only some uses.
  const sure =
    !avoided.reason && !avoided.wordy && !offered.reason && isSureWording(offered, avoided, useNeedsQuotes);
  return sure
    ? { avoid: phrases, use: offered.phrases.map(({ text }) => text), why: reason }
    : { avoid: phrases, use: [], advice: oneLine(use.text), why: reason };
}

function mostlyQuoted(cells: readonly (Located | undefined)[]): boolean {
  return cells.filter((cell) => cell && readEntry(cell).quoted).length * 3 >= Math.max(cells.length, 1);
}

function inTable([header = [], ...rows]: readonly (readonly Located[])[], underAvoid: boolean): Candidate[] {
  const roles = header.map((cell) => roleOf(cell.text));
  if (underAvoid && !roles.includes("avoid") && !roles[0]) roles[0] = "avoid";
  const column = (role: string): (Located | undefined)[] =>
    rows.map((row) => row[roles.indexOf(role as "use")]);
  const [avoid, use, why] = [column("avoid"), column("use"), column("reason")];
  const quoting = {
    avoidIsQuoted: mostlyQuoted(avoid),
    useNeedsQuotes: mostlyQuoted(use) || !promisesWordings(header[roles.indexOf("use")]?.text ?? ""),
  };
  return avoid.flatMap((cell, row) =>
    (cell ? splitAt(cell, /\n/g) : []).map((each) => ({
      avoid: each,
      use: use[row],
      why: why[row]?.text,
      ...quoting,
    })),
  );
}

function inList(items: readonly Located[], topic: "avoid" | "words" | undefined): Candidate[] {
  const avoidIsQuoted = mostlyQuoted(items);
  return items.flatMap((item): Candidate[] => {
    const bare = {
      ...item,
      text: item.text.replace(/[❌✅✓✔✗✘🚫]\ufe0f?/gu, (mark) => " ".repeat(mark.length)),
    };
    // Outside a section on words, an arrow is more likely a step in a process than a pair.
    const pairs = pairsIn(sliceOf(bare, 0)).filter(
      ({ avoid }) => topic || (/^(?:say|use|write|prefer) /i.test(item.text) && readEntry(avoid).quoted),
    );
    if (pairs.length > 0)
      return pairs.map((pair) => ({
        ...pair,
        avoidIsQuoted: false,
        useNeedsQuotes: topic !== "words" || readEntry(pair.avoid).quoted,
      }));
    return topic === "avoid" && !/[:：]$/.test(item.text) && roleOf(item.text.slice(0, 2)) !== "use"
      ? [{ avoid: sliceOf(bare, 0), avoidIsQuoted, useNeedsQuotes: false }]
      : [];
  });
}

function candidatesIn(body: readonly Block[]): Candidate[] {
  let topic: "avoid" | "words" | undefined;
  const topicOf = (label: string): typeof topic => {
    // "Do's and don'ts" and "What we are not" introduce advice, not phrases.
    if (/\bdo'?s\b|\bdo (?:and|&|\/)|\b(?:are|is) not\b/i.test(label.replace("’", "'"))) return "words";
    return roleOf(label) === "avoid"
      ? "avoid"
      : /vocab|word|terminolog|glossar|lexi|mots|wörter|từ |用語|語彙|词汇/i.test(label)
        ? "words"
        : undefined;
  };
  return body.flatMap((block, index) => {
    if (block.type === "heading") topic = topicOf(block.text.text);
    const lead = body[index - 1];
    const introduced =
      lead?.type === "paragraph" &&
      (/[:：]$/.test(lead.text.text) || lead.boldEnd === lead.text.text.length) &&
      countWords(lead.text.text) <= 6;
    const here = introduced
      ? roleOf(lead.text.text) === "use"
        ? "words"
        : (topicOf(lead.text.text) ?? topic)
      : topic;
    const tables = flatten([block]).flatMap((each) =>
      each.type === "table" ? inTable(each.rows, here === "avoid") : [],
    );
    return [...tables, ...(block.type === "list" ? inList(textsIn([block]), here) : [])];
  });
}

/** Finds the rules in a team's own guide, and keeps all its text beneath them. */
export function importGuide(
  source: Source,
  lang: string | undefined,
  report: Report,
): ImportedGuide | undefined {
  if (!proseFits(source, 0, report)) return undefined;
  const { yaml, bodyStart } = findMatter(source);
  const body = readBlocks(source, bodyStart, report);
  if (!body) return undefined;
  const read = candidatesIn(body).map((candidate) => ({ candidate, pair: toWordPair(candidate) }));
  const pairs = read.flatMap(({ pair }) => pair ?? []);
  const isBan = ({ use, advice }: WordPair): boolean => use.length === 0 && !advice;
  const vocabulary = pairs.filter((pair) => !isBan(pair));
  const paired = new Set(vocabulary.flatMap(({ avoid }) => avoid.map((phrase) => phrase.toLowerCase())));
  const [title] = body.flatMap((block) =>
    block.type === "heading" && block.level === 1 ? block.text.text : [],
  );
  const outline: GuideOutline = {
    title: title ?? "Tone guide",
    method: "import",
    source: source.path.split("/").at(-1) ?? source.path,
    lang,
    vocabulary,
    banned: pairs
      .filter(isBan)
      .flatMap(({ avoid, why }) =>
        avoid.filter((phrase) => !paired.has(phrase.toLowerCase())).map((phrase) => ({ phrase, why })),
      ),
    appendix: blocks(
      PROSE_ONLY[0],
      "---",
      yaml && fence(textOf(yaml).trimEnd(), "text"),
      source.text.slice(yaml ? bodyStart : 0).trim(),
      PROSE_ONLY[1],
    ),
  };
  return { outline, unenforced: read.flatMap(({ candidate, pair }) => (pair ? [] : candidate.avoid)) };
}
