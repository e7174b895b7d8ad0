import { lostRules, unenforcedGuideText } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf, restOfLine, type Source, type Span, textOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { type Block, flatten } from "../../syntax/markdown/blocks.ts";
import { commentsIn } from "../../syntax/markdown/comments.ts";
import { rejectInstruction } from "../../syntax/markdown/waivers.ts";
import { outsideQuotes, quotesIn, textsIn } from "./entries.ts";
import { isGuidanceLabel } from "./guidance.ts";
import { isRulePart, labelOf, partCalled, type RulePart } from "./labels.ts";
import { PROSE_ONLY, type Section } from "./sections.ts";

// Rules can be lost before any entry is read: when markdown does not see a part's label, or ends the part early.

/** The level at which parts have their headings, beneath the title. */
const TOP_LEVEL = 2;
const MAYBE = { severity: "warning" } as const;

function holds(outer: Span, offset: number): boolean {
  return outer.start <= offset && offset < outer.end;
}

/** Each line that a reader would take for the label of a part with rules, however markdown takes it. */
function labelLines(source: Source, start: number): { part: RulePart; line: Span }[] {
  return Array.from(source.text.slice(start).matchAll(/\S.*/g)).flatMap(({ 0: typed, index }) => {
    const text = typed.replace(/<\/?\w+[^<>]*>/g, "").replace(/^\P{L}+/u, "");
    const [label = ""] = text.split(/\s[—–-]\s|[—:：]|\*\*|__/);
    const part = partCalled(label);
    // A lower-case word at the start of a line, or alone in a list, is most likely just that word.
    const isMarked = /^(?:[>\s]*[#＃\\]|[-*+\d.)\s]*(?:\*\*|__)|<)/.test(typed);
    const isPlainLabel = /^\p{Lu}/u.test(label) && !/^[|"“«]|^[-*+] [^:]*$|\.$/.test(typed.trim());
    return isRulePart(part) && (isMarked || isPlainLabel)
      ? { part, line: restOfLine(source, start + index) }
      : [];
  });
}

/** The comments that were never closed: each runs to the end of the file, or of the next comment. */
function openComments(blocks: readonly Block[]): Span[] {
  return blocks
    .filter(({ type, span }) => type !== "code" && /^<!--(?:(?!-->)[\s\S])*?(?:<!--|$)/.test(textOf(span)))
    .flatMap((block) => (block.type === "list" || block.type === "quote" ? [] : block.span));
}

/** Whether a fence was never closed, or only by the one that was to close the next block. */
function isOpenFence(block: Block): boolean {
  if (block.type !== "code" || !/^(?:```|~~~)/.test(textOf(block.span))) return false;
  const [fence = ""] = /^(?:`+|~+)/.exec(textOf(block.span)) ?? [];
  return block.inside.end === block.span.end || textOf(block.inside).includes(`\n${fence}y`);
}

function reportUnseenLabels(
  source: Source,
  start: number,
  blocks: readonly Block[],
  sections: readonly Section[],
  report: Report,
): void {
  const labels = labelLines(source, start);
  const swallowers = [
    ...openComments(blocks).map((span) => ({ span, what: "comment", closer: "-->" })),
    ...blocks
      .filter(isOpenFence)
      .map(({ span }) => ({ span, what: "code block", closer: textOf(span).slice(0, 3) })),
  ];
  const sectionAt = (offset: number): Section | undefined =>
    sections.findLast(({ spans: [first] }) => first && first.start <= offset);
  for (const { span, what, closer } of swallowers) {
    const hidden = labels.find(({ line }) => holds(span, line.start));
    const section = sectionAt(span.start);
    const help = `Close it with ${closer} where it should end.`;
    if (hidden && !section?.isProseOnly) {
      const message = `this ${what} is not closed, so it hides ${quote(labelOf(hidden.part))}`;
      report(lostRules(firstLineOf(span), message, help));
    } else if (what === "comment" && !section?.isProseOnly)
      report(
        lostRules(firstLineOf(span), "this comment is not closed, so it hides what follows", help, MAYBE),
      );
  }
  for (const { part, line } of labels) {
    const section = sectionAt(line.end - 1);
    const within = blocks.findLast(({ span }) => holds(span, line.start));
    const isMeant = section?.isProseOnly || within?.type === "comment";
    if (section?.key === part || isMeant || swallowers.some(({ span }) => holds(span, line.start))) continue;
    const isHeading = within?.type !== "code" && /^#+\p{L}/u.test(textOf(line));
    const gap = line.start + textOf(line).search(/[^#]/);
    const space = {
      title: "Add a space",
      safe: true,
      edits: [{ span: { source, start: gap, end: gap }, text: " " }],
    };
    report(
      lostRules(
        line,
        `this line does not start the part ${quote(labelOf(part))}, so what follows gives no rule`,
        isHeading
          ? "Put a space after the last #."
          : `If it should, write "## ${labelOf(part)}" at the very start of a line, after an empty one. If not, reword it.`,
        isHeading ? { fixes: [space] } : MAYBE,
      ),
    );
  }
}

/** Whether a section that comes straight after a list of rules reads as more of that list. */
function continues(list: Section, next: Section): boolean {
  if (next.key === "banned" || next.key === "vocabulary" || isGuidanceLabel(next.title)) return false;
  const [first] = flatten(next.blocks).filter((block) => block.type === "paragraph");
  if (next.key && next.level !== undefined) return next.level > (list.level ?? TOP_LEVEL);
  if (next.key) return list.level !== undefined;
  if (next.title === "") return next.blocks.length > 0 && !first?.boldEnd;
  const items = textsIn(next.blocks.filter(({ type }) => type === "list"));
  const isEntry = (text: string): boolean => /^\ufffc|→|->/.test(outsideQuotes(text));
  const isUnderlined = !textOf(next.spans[0] as Span).startsWith("#") && next.blocks.length === 0;
  return list.blocks.length === 0 || isUnderlined || items.some(({ text }) => isEntry(text));
}

function reportEarlyEnds(sections: readonly Section[], report: Report): void {
  const read = sections.filter(({ isProseOnly }) => !isProseOnly);
  for (const [index, list] of read.entries()) {
    if (list.key !== "banned" && list.key !== "vocabulary") continue;
    const [next, part] = [read[index + 1], quote(labelOf(list.key))];
    const { label, level } = list;
    const inHeading =
      label && level !== undefined && /[:：]\s*\S|\s[—–-]\s/.test(label.text) && list.blocks.length === 0;
    if (inHeading || (label && level !== undefined && quotesIn(label).length > 0))
      report(unenforcedGuideText(label, "phrases in a heading are not enforced", "List them beneath it."));
    if (!next?.spans[0] || !continues(list, next)) continue;
    const cause = next.key ? `starts the part ${quote(labelOf(next.key))}, and ends` : "is no longer part of";
    report(
      lostRules(
        firstLineOf(next.spans[0]),
        `this ${cause} ${part}, so what follows gives no rule`,
        next.key
          ? `If it names a group within ${part}, reword it. If it is a part of its own, label it as ${part} is labelled.`
          : `If it belongs to ${part}, indent it, or give it a deeper heading. If it is advice, head it "Guidance".`,
        MAYBE,
      ),
    );
  }
}

/** The prose-only markers come in pairs, each a block of its own. No other comment to voicec has a meaning in a guide. */
function reportComments(blocks: readonly Block[], report: Report): void {
  const [opening, closing] = PROSE_ONLY;
  const leftOpen = (marker: Span): void => {
    const help = `Put ${closing} on a line of its own where the prose ends.`;
    report(lostRules(marker, "this marker is not closed, so nothing after it gives a rule", help, MAYBE));
  };
  const help = `A guide knows only ${opening} and then ${closing}, each on a line of its own.`;
  let open: Span | undefined;
  for (const block of blocks) {
    const text = textOf(block.span).trim();
    if (text === opening) {
      if (open) leftOpen(open);
      open = block.span;
    } else if (open) open = text === closing ? undefined : open;
    else {
      const prose = flatten([block]).filter(
        ({ type }) => type !== "code" && type !== "list" && type !== "quote",
      );
      for (const comment of prose.flatMap(({ span }) => commentsIn(span)))
        rejectInstruction(comment, help, report);
    }
  }
  if (open) leftOpen(open);
}

/** Reports each place where text that was meant to hold rules is not read as such. */
export function reportLostRules(
  source: Source,
  start: number,
  blocks: readonly Block[],
  sections: readonly Section[],
  report: Report,
): void {
  reportUnseenLabels(source, start, flatten(blocks), sections, report);
  reportEarlyEnds(sections, report);
  reportComments(blocks, report);
}
