import { linesOf } from "../../content/pool/grid.ts";
import { hashOf, isStale } from "../../content/pool/translations.ts";
import { examplePool } from "../../diagnostics/example.ts";
import { firstLineOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { type Check, defineCheck } from "../check.ts";

const withEnglish = (line: string): string =>
  examplePool(
    "axes: { locale: [en, fr] }",
    `## en\n\n- ${line} {#hello}\n\n## fr\n\n- Bonjour ! {#hello from=hc9ebfb6f}`,
  );

export const staleTranslation: Check = defineCheck({
  id: "stale-translation",
  severity: "warning",
  summary: "A translation was made from the text that its source line has now. This is a warning.",
  why: "When a line is reworded, its translations go on saying the old thing.",
  fails: withEnglish("Good evening!"),
  passes: withEnglish("Good morning!"),
  pool(pool, report) {
    for (const line of pool.sourceLocale === undefined ? [] : linesOf(pool)) {
      const { original, attributes } = line;
      if (!original || !attributes.from || !isStale(line)) continue;
      const text = `from=${hashOf(original.text)}`;
      const edits = [{ span: attributes.from.span, text }];
      report(
        staleTranslation(
          firstLineOf(line),
          `the source of this translation has changed, and now says ${quote(original.text)}`,
          `Send it out again with "voicec translate export --todo". Or see that it fits, and then write ${text}.`,
          {
            related: [{ message: "the source line is", span: original }],
            fixes: [{ title: "Mark it as up to date", safe: false, edits }],
          },
        ),
      );
    }
  },
});
