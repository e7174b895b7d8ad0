import snowball from "snowball-stemmers";

// biome-ignore format: a table
const ALGORITHMS: Record<string, string> = {
  ar: "arabic", ca: "catalan", cs: "czech", da: "danish", de: "german", en: "english", es: "spanish", eu: "basque",
  fi: "finnish", fr: "french", ga: "irish", hu: "hungarian", hy: "armenian", it: "italian", nb: "norwegian", nl: "dutch",
  nn: "norwegian", no: "norwegian", pt: "portuguese", ro: "romanian", ru: "russian", sl: "slovene", sv: "swedish",
  ta: "tamil", tr: "turkish",
};

/** Stemming is slow, and the files of one project share most of their words. */
const made = new Map<string, { stemmer: { stem(word: string): string }; stems: Map<string, string> }>();
const MOST_REMEMBERED = 100_000;

/** Gives the stem of a word in small letters, if Snowball knows the language. */
export function stemmerFor(language: string): ((word: string) => string) | undefined {
  const algorithm = Object.hasOwn(ALGORITHMS, language) ? ALGORITHMS[language] : undefined;
  if (!algorithm) return undefined;
  const { stemmer, stems } = made.get(algorithm) ?? {
    stemmer: snowball.newStemmer(algorithm),
    stems: new Map<string, string>(),
  };
  if (stems.size > MOST_REMEMBERED) stems.clear();
  made.set(algorithm, { stemmer, stems });
  return (word) => stems.get(word) ?? (stems.set(word, stemmer.stem(word)).get(word) as string);
}
