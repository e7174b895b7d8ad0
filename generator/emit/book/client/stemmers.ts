// In the page, this takes the place of the library. Each stemmer is a global, from a file of its own.

interface Stemmer {
  setCurrent(word: string): void;
  stem(): void;
  getCurrent(): string;
}

function newStemmer(name: string): { stem(word: string): string } {
  const stemmer: Stemmer = new (Reflect.get(globalThis, `${name}Stemmer`))();
  return {
    stem(word) {
      stemmer.setCurrent(word);
      stemmer.stem();
      return stemmer.getCurrent();
    },
  };
}

export default { newStemmer };
