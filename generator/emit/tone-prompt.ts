import { describeTest } from "../content/rules/describe.ts";
import { isTextRule } from "../content/rules/model.ts";
import { labelOf, type PartKey } from "../content/tone/labels.ts";
import { type Channel, GUARDRAILS, type Guide, guardrailsOf, type ToneRow } from "../content/tone/model.ts";
import { holdsIn } from "../runtime/tone.ts";
import { oneLine } from "../syntax/markdown/blocks.ts";

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:\n${lines.map((line) => `- ${line}`).join("\n")}`] : [];
}

/** "formality: low; energy: high". */
export function describeTone({ formality, energy, depth, format }: ToneRow): string {
  return Object.entries({ formality, energy, "technical depth": depth, format })
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join("; ");
}

function ruleLines(guide: Guide, channel: string | undefined, scoped: boolean): string[] {
  return guide.rules
    .filter(
      (rule) =>
        isTextRule(rule) && holdsIn(rule, channel) && scoped === !!(rule.channels || rule.notChannels),
    )
    .map((rule) => `${describeTest(rule)}${rule.builtIn ? "" : ` ${oneLine(rule.why)}`}`);
}

/** The part of a guide's prompt that holds in every channel. */
export function constantPrompt(guide: Guide): string {
  const part = (key: PartKey): string[] => {
    const text = guide.parts[key]?.text;
    return text
      ? [`${labelOf(key)}:${text.includes("\n") || text.startsWith("- ") ? "\n" : " "}${text}`]
      : [];
  };
  const guardrails = guardrailsOf(guide)
    .map((id) => GUARDRAILS[id])
    .filter((text) => !guide.parts.guardrails?.text.includes(text));
  return [
    `Write in the voice of this guide: ${guide.title}.${guide.lang ? ` Its language is ${guide.lang}.` : ""}`,
    ...(["identity", "belief", "audience", "traits", "topics", "contrasts"] as const).flatMap(part),
    ...section("Rules", [...ruleLines(guide, undefined, false), ...guide.guidance]),
    ...section(
      "Lines that get the voice right",
      guide.examples.map(({ text }) => oneLine(text)),
    ),
    ...section("General habits", guardrails),
    ...(["guardrails", "drift"] as const).flatMap(part),
  ].join("\n\n");
}

/** What a channel adds, or what holds when none is named. */
export function channelPrompt(guide: Guide, channel: Channel | undefined): string {
  const tone = channel ? [`The channel is ${channel.name} (${describeTone(channel)}).`] : [];
  return [
    ...tone,
    ...section(channel ? "Rules in this channel" : "More rules", ruleLines(guide, channel?.name, true)),
  ]
    .map((text) => `\n\n${text}`)
    .join("");
}
