import type { Config } from "../../content/config.ts";
import { isTextRule, type RulePhrase } from "../../content/rules/model.ts";
import type { Guide } from "../../content/tone/model.ts";
import type { Code } from "../../diagnostics/code.ts";
import { bannedPhrase, vocabulary } from "../../diagnostics/codes/rules.ts";
import type { TextRule } from "../../runtime/text-rules.ts";
import type { ChannelScope } from "../../runtime/tone.ts";
import { oneLine } from "../../syntax/markdown/blocks.ts";
import { channelPrompt, constantPrompt } from "../tone-prompt.ts";
import { commentText, expression, importPath, literal, startModule, union, writeDoc } from "../typescript.ts";

/** A guide's rules as the runtime takes them, with no spans. */
export function runtimeRules(guide: Guide): (TextRule & ChannelScope)[] {
  return guide.rules.filter(isTextRule).map((rule) => {
    const common = { id: rule.id, why: rule.why, channels: rule.channels, notChannels: rule.notChannels };
    if (rule.type === "ascii") return { ...common, type: rule.type };
    if (rule.type !== "ban" && rule.type !== "require")
      return { ...common, type: rule.type, limit: rule.limit };
    const phrases = rule.phrases.map(({ text, use, advice }) => ({
      text,
      ...(use?.length ? { use } : {}),
      advice,
    }));
    return rule.type === "ban"
      ? { ...common, type: rule.type, phrases, except: rule.except, atMost: rule.atMost }
      : { ...common, type: rule.type, phrases };
  });
}

function voiceConstant(guide: Guide): Record<string, unknown> {
  const phrasesOf = ({ id }: Code): readonly RulePhrase[] =>
    guide.rules.flatMap((rule) => (rule.id === id && rule.type === "ban" ? rule.phrases : []));
  const { parts } = guide;
  return {
    name: guide.name,
    title: guide.title,
    lang: guide.lang ?? null,
    status: guide.status?.text ?? null,
    identity: parts.identity?.text ?? null,
    belief: parts.belief?.text ?? null,
    audience: parts.audience?.text ?? null,
    traits: guide.traits,
    topics: guide.topics,
    vocabulary: phrasesOf(vocabulary).map(({ text, use = [] }) => ({ avoid: text, use })),
    banned: phrasesOf(bannedPhrase).map(({ text }) => text),
    contrasts: parts.contrasts?.text ?? null,
    examples: guide.examples.map(({ text }) => oneLine(text)),
    guidance: guide.guidance,
    guardrails: parts.guardrails?.text || null,
    drift: parts.drift?.text ?? null,
  };
}

export function emitTone(guide: Guide, config: Config): string {
  const { channels } = guide;
  const writer = startModule(guide.source.path);
  writer.writeLine(`import * as runtime from "${importPath("../runtime/tone", config)}";`).blankLine();
  writer.writeLine(`export type Channel = ${union(channels.map(({ name }) => name))};`);
  writeDoc(
    writer,
    `The voice constant of ${commentText(literal(guide.title))}: what holds in every channel.`,
  );
  writer.writeLine(`export const guide: runtime.VoiceConstant = ${expression(voiceConstant(guide))};`);
  writeDoc(writer, "How the tone flexes in each channel.");
  writer.writeLine(
    `export const toneTable = ${expression(Object.fromEntries(channels.map(({ name, ...row }) => [name, row])))} as const;`,
  );
  writer
    .blankLine()
    .writeLine(`const channels: readonly Channel[] = ${expression(channels.map(({ name }) => name))};`);

  writeDoc(writer, "The guide as instructions for a writer or a model.");
  writer.write("export function tonePrompt(channel?: Channel): string").block(() => {
    writer.writeLine("runtime.assertChannel(channel, channels);");
    writer.writeLine(`const constant = ${expression(constantPrompt(guide).split("\n"))};`);
    writer.writeLine(
      `const flex = ${expression([undefined, ...channels].map((channel) => channelPrompt(guide, channel)))};`,
    );
    writer.writeLine(
      'return constant.join("\\n") + flex[channel === undefined ? 0 : channels.indexOf(channel) + 1];',
    );
  });

  writer.blankLine().writeLine("let check: ReturnType<typeof runtime.createTextCheck> | undefined;");
  writeDoc(writer, "Where plain text breaks the guide's rules, found by the build's own matcher.");
  writer
    .write(
      "export function checkText(text: string, options?: runtime.CheckOptions<Channel>): runtime.Violation[]",
    )
    .block(() => {
      writer.writeLine(
        `check ??= runtime.createTextCheck(${expression(runtimeRules(guide))}, channels${guide.lang ? `, ${literal(guide.lang)}` : ""});`,
      );
      writer.writeLine("return check(text, options);");
    });
  return `${writer.toString().trimEnd()}\n`;
}
