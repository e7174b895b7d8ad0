import snowball from "snowball-stemmers";

// biome-ignore format: a table
const ALGORITHMS: Record<string, string> = {
  ar: "arabic", ca: "catalan", cs: "czech", da: "danish", de: "german", en: "english", es: "spanish", eu: "basque",
  fi: "finnish", fr: "french", ga: "irish", hu: "hungarian", hy: "armenian", it: "italian", nb: "norwegian", nl: "dutch",
  nn: "norwegian", no: "norwegian", pt: "portuguese", ro: "romanian", ru: "russian", sl: "slovene", sv: "swedish",
  ta: "tamil", tr: "turkish",
};

/** Gives the stem of a word in small letters, if Snowball knows the language. */
export function stemmerFor(language: string): ((word: string) => string) | undefined {
  const algorithm = Object.hasOwn(ALGORITHMS, language) ? ALGORITHMS[language] : undefined;
  if (!algorithm) return undefined;
  const stemmer = snowball.newStemmer(algorithm);
  const stems = new Map<string, string>();
  return (word) => stems.get(word) ?? (stems.set(word, stemmer.stem(word)).get(word) as string);
}
