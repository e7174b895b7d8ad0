import { listOf, plural } from "../../../diagnostics/wording.ts";
import { blocks, inline, table } from "../../../emit/markdown.ts";
import type { Draft } from "../../../syntax/draft.ts";
import { GAP } from "../../../syntax/text/located.ts";
import type { GuideOutline } from "../guide-file.ts";
import { type Measurement, measure, medianLength, recurringTerms } from "./measure.ts";
import { type Corpus, toCorpus } from "./samples.ts";

const EXAMPLES = 4;

/** Whole sentences of the usual length that use the recurring terms. */
function typicalLines(corpus: Corpus): string[] {
  const median = Math.max(5, medianLength(corpus));
  const terms = recurringTerms(corpus).map(([term]) => term);
  const scored = corpus.sentences
    .filter(({ text }) => !text.includes(GAP) && !/["”»」]\s+[—–(-]/.test(text))
    .map(({ text, words }) => {
      const whole = /[.!?。！？…]$/.test(text) ? 2 : 0;
      return {
        text,
        score:
          whole +
          terms.filter((term) => text.toLowerCase().includes(term)).length -
          Math.abs(words.length - median) / 3,
      };
    });
  return [...new Set(scored.sort((a, b) => b.score - a.score).map(({ text }) => text))].slice(0, EXAMPLES);
}

/** A draft guide from real copy. It holds figures and quotations, and leaves every judgement to a person. */
export function extractOutline(
  drafts: readonly Draft[],
  lang: string | undefined,
): { outline: GuideOutline; measurements: Measurement[] } {
  const corpus = toCorpus(drafts);
  const measurements = measure(corpus);
  const files = drafts.map(({ rendered }) => rendered.source.path);
  const appendix = blocks(
    "## Measured habits",
    inline(
      `Counted in ${plural(corpus.sentences.length, "sentence")} from ${listOf(files, "and", files.length)}. These are observations: none is enforced.`,
    ),
    table(
      ["Dimension", "Figures", "Evidence"],
      measurements.map(({ dimension, figures, thin }) => [
        dimension,
        inline(figures),
        thin ? "too little" : "enough",
      ]),
    ),
  );
  return {
    measurements,
    outline: {
      title: "Tone guide",
      method: "extract",
      source: files,
      lang,
      examples: typicalLines(corpus),
      appendix,
    },
  };
}
