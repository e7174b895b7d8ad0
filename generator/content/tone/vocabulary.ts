import { unenforcedGuideText } from "../../diagnostics/codes/rules.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { firstLineOf } from "../../diagnostics/source.ts";
import { type Block, flatten, oneLine } from "../../syntax/markdown/blocks.ts";
import { type Located, sliceOf, splitAt } from "../../syntax/text/located.ts";
import type { Listed } from "./banned.ts";
import { outsideAsides, textsIn } from "./entries.ts";
import { columnCalled } from "./labels.ts";
import { type Pair, pairsIn, phrasesOf, splitSide } from "./pairs.ts";

type Side = "use" | "avoid";

const MARKER =
  /(?<![\p{L}\p{M}])(?:à )?(?:use|prefer|avoid|utilise[rz]?|pr[ée]f[èée]re[rz]?|(?:é|e\u0301?)vite[rz]?)\s*[:：]/giu;

function markedSides(text: Located): { side: Side; text: Located }[] {
  const markers = [...outsideAsides(text.text).matchAll(MARKER)];
  return markers.map(({ 0: marker, index }, position) => ({
    side: columnCalled(marker) === "avoid" ? "avoid" : "use",
    text: sliceOf(text, index + marker.length, markers[position + 1]?.index),
  }));
}

function sideCalled(heading: string): Side | undefined {
  if (/avoid|[ée]vit/i.test(heading)) return "avoid";
  return columnCalled(heading) === "use" ? "use" : undefined;
}

function tablePairs(table: Extract<Block, { type: "table" }>, report: Report): Pair[] {
  const [header = [], ...rows] = table.rows;
  const columns = header.map((cell) => columnCalled(cell.text));
  if (!columns.includes("avoid")) {
    const help = 'Head its columns "Use" and "Avoid".';
    report(
      unenforcedGuideText(
        firstLineOf(table.span),
        "this table has no Avoid column, so it gives no rule",
        help,
      ),
    );
  }
  return rows.flatMap((row) => {
    const [avoid, use, why] = (["avoid", "use", "reason"] as const).map(
      (column) => row[columns.indexOf(column)],
    );
    return (avoid ? splitAt(avoid, /\n/g) : []).map((each) => ({
      avoid: each,
      use: use && { ...use, text: use.text.replaceAll("\n", ",") },
      why: why?.text,
    }));
  });
}

export function readVocabulary(blocks: readonly Block[], report: Report): Listed {
  const pairs: Pair[] = [];
  const guidance: string[] = [];
  /** Set by a label that stands alone, such as "### Avoid", for the entries beneath it. */
  let listing: Side | undefined;
  let waiting: { side: Side; text: Located; unit: Located } | undefined;

  function settle(): void {
    if (waiting?.side === "avoid") pairs.push({ avoid: waiting.text });
    else if (waiting) guidance.push(`Use: ${oneLine(waiting.text.text)}`);
    waiting = undefined;
  }

  function readUnit(unit: Located): void {
    const sides = markedSides(unit);
    const alone = sides.length === 0 && /^(?:use|avoid|utilise|[ée]vite)$/i.test(unit.text);
    if (alone) listing = columnCalled(unit.text) as Side;
    else if (sides.length === 0 && pairsIn(unit).length > 0) pairs.push(...pairsIn(unit));
    else if (sides.length === 0 && listing === "avoid") pairs.push({ avoid: unit });
    else if (sides.length === 0)
      guidance.push(listing === "use" ? `Use: ${oneLine(unit.text)}` : oneLine(unit.text));
    for (const { side, text } of sides) {
      listing = text.text === "" ? side : undefined;
      if (text.text === "") settle();
      else if (waiting && waiting.side !== side && (waiting.unit === unit || sides.length === 1)) {
        const [avoid, use] = side === "avoid" ? [text, waiting.text] : [waiting.text, text];
        pairs.push({ avoid, use, apart: waiting.unit !== unit });
        waiting = undefined;
      } else {
        settle();
        waiting = { side, text, unit };
      }
    }
  }

  for (const block of flatten(blocks)) {
    if (block.type === "table") pairs.push(...tablePairs(block, report));
    else if (block.type === "paragraph") textsIn([block]).forEach(readUnit);
    else if (block.type === "heading") {
      settle();
      listing = sideCalled(block.text.text);
    }
  }
  settle();
  const afterSides = pairs.flatMap(({ avoid, use }) =>
    [avoid, use].flatMap((side) => (side && splitSide(side)[1]) || []),
  );
  return { phrases: pairs.flatMap(phrasesOf), guidance: [...new Set([...guidance, ...afterSides])] };
}
