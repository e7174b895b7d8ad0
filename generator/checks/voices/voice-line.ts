import { plural } from "../../diagnostics/wording.ts";
import { breachesOf } from "../../runtime/text-rules.ts";
import { VOICE_MAX } from "../../runtime/voice.ts";
import { spanIn } from "../../syntax/text/located.ts";
import { type Check, defineCheck } from "../check.ts";
import { describeNonAscii } from "../rules/breach.ts";
import { measureOf } from "../rules/search.ts";

const ASCII = { id: "", why: "", type: "ascii" } as const;
const LENGTH = { id: "", why: "", type: "maxLength", limit: VOICE_MAX } as const;

export const voiceLine: Check = defineCheck({
  id: "voice-line",
  summary: `A voice line fits in ${VOICE_MAX} printable ASCII characters, with no line break.`,
  why: "It has to look the same in every terminal, and fit on one row.",
  fails: "---\nkind: voice\n---\n\n## healthy\n\n- All’s well.\n",
  passes: "---\nkind: voice\n---\n\n## healthy\n\n- All's well.\n",
  pool(voice, report) {
    for (const line of voice.isVoice ? voice.passages.flatMap(({ lines }) => lines) : []) {
      const measure = measureOf(line, voice.params);
      for (const { start, end } of breachesOf(ASCII, line.text, [], measure)) {
        const { message, help } = describeNonAscii(line.text.slice(start, end));
        report(voiceLine(spanIn(line, start, end), message, help));
      }
      for (const { start, end, count = 0 } of breachesOf(LENGTH, line.text, [], measure)) {
        const message = `this line is ${count} characters long, but a voice line has at most ${VOICE_MAX}`;
        report(
          voiceLine(spanIn(line, start, end), message, `Cut ${plural(count - VOICE_MAX, "character")}.`),
        );
      }
    }
  },
});
