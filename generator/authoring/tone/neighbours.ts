import { languageOf } from "../../runtime/fold.ts";

// A replacement can be right in itself and still break the word beside it. Where that is in doubt, a person decides.

type Start = "vowel" | "consonant" | "unsure";

function englishStart(word: string): Start {
  if (/^(?:uti|us[aeu]|uni[tqvof]|eu|one\b|once)/i.test(word)) return "consonant";
  if (
    /^(?:[FHLMNRSU][A-Z]|[^\p{L}])/u.test(word) ||
    /^(?:h(?:ou|on|ei|er|is)|x|u(?![nmpltgr][^aeiou]))/i.test(word)
  )
    return "unsure";
  return /^[aeiou]/i.test(word.normalize("NFD")) ? "vowel" : "consonant";
}

function romanceStart(word: string): Start {
  const plain = word.normalize("NFD");
  return /^(?:[hy]|[^\p{L}])/iu.test(plain) ? "unsure" : /^[aeiouœæ]/i.test(plain) ? "vowel" : "consonant";
}

function frenchGender(phrase: string): "feminine" | "masculine" | "unsure" {
  const noun = phrase.toLowerCase().normalize().split(/\s/)[0] ?? "";
  if (/(?:[ts]ion|ité|ette|[ae]nce|ure|erie|euse|esse|ade|aison|forme)s?$/.test(noun)) return "feminine";
  return /(?:age|isme|ème|amme|ment|eau|[eia]l|ier|oir|[iuea]t|[cdgk])s?$/.test(noun) &&
    !/^(?:page|image|plage)/.test(noun)
    ? "masculine"
    : "unsure";
}

const ELIDING =
  /^(?:\p{L}*['’]|le|la|de|du|au|que|je|ne|me|te|se|ce|cet|ma|ta|sa|mon|ton|son|bel|nouvel|jusque|lorsque|lo|il|una)$/iu;
const GENDERED =
  /^(?:le|la|du|au|un|une|ce|cet|cette|ma|ta|sa|mon|ton|son|quel|quelle|aucun|aucune|nouveau|nouvelle|bon|bonne)$/i;
const ARTICLES: Record<string, RegExp> = {
  de: /^(?:d(?:er|ie|as|en|em|es)|k?ein(?:e[mnrs]?)?)$/i,
  es: /^(?:el|la|los|las|un|una|del|al)$/i,
  pt: /^(?:os?|as?|um|uma|d[oa]s?|n[oa]s?)$/i,
};

/** Why `replacement` cannot simply stand in for `found` between `before` and `after`, if it cannot. */
export function neighbourAtRisk(
  before: string,
  found: string,
  replacement: string,
  after: string,
  lang: string | undefined,
): string | undefined {
  if (
    /(?:[\p{L}\p{N}][._]|[/\\@#$]|(?:^|\s)--?)$/u.test(before) ||
    (before.endsWith("-") && after.startsWith("-")) ||
    /^(?:[._][\p{L}\p{N}]|[/\\=(])/u.test(after)
  )
    return "it looks like part of a name or a path";
  if (found.toLowerCase() === replacement.toLowerCase()) return undefined;
  const language = languageOf(lang);
  const is = (...languages: string[]): boolean => language === "" || languages.includes(language);
  const previous = /(\p{L}+['’]|\p{L}+(?=\s))[\s"“«(]*$/u.exec(before)?.[1] ?? "";
  const differs = (classify: (word: string) => string): boolean =>
    classify(found) === "unsure" || classify(found) !== classify(replacement);
  const breaksPrevious =
    (is("en") && /^an?$/i.test(previous) && differs(englishStart)) ||
    (is("fr", "it", "ca") && ELIDING.test(previous) && differs(romanceStart)) ||
    (is("fr") && GENDERED.test(previous) && differs(frenchGender)) ||
    (is("fr") && /^(?:de|à)$/i.test(previous) && /^les? /i.test(replacement)) ||
    ARTICLES[language]?.test(previous);
  if (breaksPrevious) return `"${previous}" before it may have to change too`;

  const lastWord = (text: string): string => /\p{L}+['’]?$/u.exec(text)?.[0] ?? "";
  const next = /\p{L}+/u.exec(after)?.[0] ?? "";
  const leansOnNext =
    [found, replacement].some(
      (text) => /\p{L}['’]$/u.test(text) || (is("en") && /^an?$/i.test(lastWord(text))),
    ) ||
    (["fr", "it", "ca"].includes(language) &&
      ELIDING.test(lastWord(replacement)) &&
      (romanceStart(next) !== "consonant" || /^les?$/i.test(next)));
  return leansOnNext && next ? `it may have to agree with "${next}" after it` : undefined;
}
