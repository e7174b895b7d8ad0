import { Refusal } from "../../../diagnostics/failure.ts";
import type { Draft } from "../../../syntax/draft.ts";
import { oneLine } from "../../../syntax/markdown/blocks.ts";

export interface Sentence {
  readonly text: string;
  readonly words: readonly string[];
  /** Whether another sentence follows in its paragraph. */
  readonly continued: boolean;
}

/** Real copy, cut up for measuring. */
export interface Corpus {
  readonly sentences: readonly Sentence[];
  readonly headings: readonly string[];
  readonly paragraphs: number;
}

const FILLER =
  /lorem ipsum|dolor sit amet|(?:your|sample|placeholder|dummy|some) (?:text|copy|content) (?:goes )?here|(?:insert|add) (?:your )?(?:text|copy|content)|the quick brown fox|^\W*(?:todo|tbd|tk|x{3,}|placeholder|coming soon|à compléter)\b|^[[<{].*[\]>}]$/i;
const FEWEST_WORDS = 3;

const sentenceSegmenter = new Intl.Segmenter("en", { granularity: "sentence" });
const wordSegmenter = new Intl.Segmenter("en", { granularity: "word" });

export function wordsOf(text: string): string[] {
  return Array.from(wordSegmenter.segment(text)).flatMap(({ segment, isWordLike }) =>
    isWordLike && /[\p{L}\p{N}]/u.test(segment) ? segment : [],
  );
}

function textsOf({ rendered, paragraphs }: Draft, headings: boolean): string[] {
  return paragraphs
    .filter(({ role }) => (role === "heading") === headings)
    .map(({ from, to }) => oneLine(rendered.text.slice(from, to)));
}

/** Refuses samples that hold no real copy: a voice cannot be measured from filler. */
export function toCorpus(drafts: readonly Draft[]): Corpus {
  const paragraphs = drafts.flatMap((draft) => {
    const all = textsOf(draft, false);
    const real = all.filter((text) => !FILLER.test(text));
    const { path } = draft.rendered.source;
    const next = 'Give copy that you have really published, or run "voicec tone interview".';
    const isLorem =
      all.some((text) => /^lorem ipsum dolor/i.test(text)) &&
      !real.some((text) => /\b(?:the|and|les?|des|und|và|que)\b/i.test(text));
    if (isLorem || real.join("").length * 2 < all.join("").length)
      throw new Refusal(`${path} is mostly placeholder text. ${next}`);
    if (new Set(real.slice(0, 50).flatMap(wordsOf)).size < FEWEST_WORDS)
      throw new Refusal(`${path} is empty, or holds no sentence. ${next}`);
    return real;
  });
  const sentences = paragraphs.flatMap((paragraph) =>
    Array.from(sentenceSegmenter.segment(paragraph), ({ segment }) => segment.trim())
      .map(
        (text, index, all): Sentence => ({ text, words: wordsOf(text), continued: index < all.length - 1 }),
      )
      .filter(({ words }) => words.length > 0),
  );
  return {
    sentences,
    headings: drafts.flatMap((draft) => textsOf(draft, true)),
    paragraphs: paragraphs.length,
  };
}
