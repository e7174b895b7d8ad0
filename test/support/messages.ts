import fc from "fast-check";

export const WHO = ["she", "he", "they"];
export const PARAMS = `params:\n  n: { type: number, max: 2 }\n  m: { type: number, max: 2 }\n  who: { values: [${WHO}] }\n  name: { max: 3 }`;

const formsOf = (lang, type) => new Intl.PluralRules(lang, { type }).resolvedOptions().pluralCategories;

/** Sound lines in a language, nested up to `depth`, whose text is made of `words`. */
export function messages(lang, words, depth = 2, inPlural = false) {
  const simple = fc.constantFrom(...words, ...(inPlural ? ["#"] : []));
  if (depth === 0) return fc.array(simple, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(" "));
  const choice = (names, kind, keys, extra) =>
    fc
      .tuple(fc.constantFrom(...names), fc.subarray(extra))
      .chain(([name, more]) =>
        fc
          .tuple(
            ...[...more, ...keys].map((key) =>
              messages(lang, words, depth - 1, kind !== "select").map((inner) => `${key} {${inner}}`),
            ),
          )
          .map((branches) => `{${name}, ${kind}, ${branches.join(" ")}}`),
      );
  const part = fc.oneof(
    { weight: 3, arbitrary: simple },
    choice(["n", "m"], "plural", formsOf(lang, "cardinal"), ["=0", "=1"]),
    choice(["n"], "selectordinal", formsOf(lang, "ordinal"), ["=2"]),
    choice(["who"], "select", ["other"], ["she", "he"]),
  );
  return fc.array(part, { minLength: 1, maxLength: depth + 1 }).map((parts) => parts.join(" "));
}
