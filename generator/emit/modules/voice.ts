import type { Config } from "../../content/config.ts";
import { camelCase } from "../../content/names.ts";
import type { Pool } from "../../content/pool/model.ts";
import { SLOTS } from "../../content/voice/read.ts";
import { splitLine } from "../../runtime/placeholders.ts";
import { commentText, importPath, literal, startModule, template, writeDoc } from "../typescript.ts";

export function voiceExport({ name }: Pool): string {
  return `${camelCase(name)}Voice`;
}

export function emitVoice(voice: Pool, config: Config): string {
  const slots = SLOTS.flatMap((slot, index) => {
    const lines = (voice.cells[index]?.lines ?? []).map(({ text }) => splitLine(text));
    if (lines.length === 0) return [];
    const head = slot !== "done" ? "" : lines.some((parts) => parts.length > 1) ? "(outcome) => " : "() => ";
    return `  ${slot}: ${head}[\n${lines.map((parts) => `    ${template(parts, (name) => `outcome.${name}`)},\n`).join("")}  ],\n`;
  });
  const writer = startModule(voice.nameSpan.source.path);
  writer.writeLine(`import type { VoiceDef } from "${importPath("../runtime/voice", config)}";`);
  writeDoc(
    writer,
    `The lines of ${commentText(literal(voice.title ?? voice.name))}. Pass it to \`createSpeaker\` or \`createVoice\`.`,
  );
  return `${writer.toString()}export const ${voiceExport(voice)}: VoiceDef = {\n${slots.join("")}};\n`;
}
