import { linesOf } from "../../content/pool/grid.ts";
import { examplePool } from "../../diagnostics/example.ts";
import { rewording } from "../../diagnostics/fix.ts";
import { quote } from "../../diagnostics/wording.ts";
import { unescaped } from "../../syntax/markdown/render.ts";
import { spanIn } from "../../syntax/text/located.ts";
import { type Check, defineCheck } from "../check.ts";

const CODE_OR_ESCAPE = /(`+).*?\1|\\(?:[!-/:-@[-`{-~]|(?= |$))|&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]+);/gi;

/** A drawing, such as ¯\_(ツ)_/¯, has strokes that lean the other way too. */
function isDrawing(text: string): boolean {
  return /(?<![:/])\/(?![\p{L}\p{N}/])/u.test(text.replace(/ \/ /g, ""));
}

export const editorEscape: Check = defineCheck({
  id: "editor-escape",
  severity: "warning",
  summary: "A line holds no backslash or `&name;` that a markdown editor put there. This is a warning.",
  why: "A line ships exactly as typed, so the reader would see these signs.",
  fails: examplePool("", "- Hello\\!"),
  passes: examplePool("", "- Hello!"),
  pool(pool, report) {
    for (const line of linesOf(pool)) {
      const { text } = line;
      if (!/[\\&]/.test(text) || line.isExact) continue;
      for (const { 0: found, 1: ticks, index } of text.matchAll(CODE_OR_ESCAPE)) {
        const isBackslash = found.startsWith("\\");
        const meant = isBackslash ? found.slice(1) : unescaped(found);
        if (ticks || meant === found || (isBackslash && isDrawing(text))) continue;
        const span = spanIn(line, index, index + found.length);
        const way = isBackslash ? "Remove the backslash." : "Type the character itself.";
        const help = `${way} If the reader should see it, write the line as \`"a JSON string"\`, or waive this warning.`;
        report(
          editorEscape(span, `${quote(found)} would reach the reader as it stands`, help, {
            fixes: [rewording(span, meant)],
          }),
        );
      }
    }
  },
});
