import { SHELVES } from "../../content/persona/model.ts";
import { voiceFields } from "../../content/persona/voice-fields.ts";
import type { Project } from "../../content/project.ts";
import { personaPrompt } from "../persona-prompt.ts";
import { expression, literal, startModule, union, writeDoc } from "../typescript.ts";

const FIXED_SHELVES: Record<string, string> = {
  voice:
    "Prose & {\n    readonly tone_primary: TonePrimary;\n    readonly tone_secondary: readonly ToneSecondary[];\n    readonly tone: readonly string[];\n  }",
  humor: "Prose & { readonly style: HumorStyle; readonly frequency: HumorFrequency }",
  craft: "Shelf & { readonly loras?: readonly Lora[] }",
  appearance: "Shelf & { readonly age?: number }",
};

const TYPES = `export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };
/** What a shelf takes from its section. */
export type Prose = { readonly notes?: string; readonly items?: readonly string[] };
export type Shelf = Prose & { readonly [field: string]: Json | undefined };
export type Lora = { readonly name: string; readonly trigger?: string; readonly [field: string]: Json | undefined };
export type Control = { readonly min: number; readonly max: number; readonly value: number };`;

export function emitPersonas({ config, personas, activePersona }: Project): string {
  const controls = new Set(
    personas
      .flatMap(({ shelves }) => Object.keys(shelves.controls))
      .filter((name) => name !== "notes" && name !== "items"),
  );
  const controlType = `Prose & { readonly [Name in ${union([...new Set(["preference_bias", ...controls])])}]?: Control }`;
  const byId = (value: (persona: Project["personas"][number]) => unknown): string =>
    expression(Object.fromEntries(personas.map((persona) => [persona.name, value(persona)])));
  const writer = startModule(`the personas in ${config.content}/`).blankLine();
  writer.writeLine(`export type PersonaId = ${union(personas.map(({ name }) => name))};`);
  for (const { type, values } of Object.values(voiceFields(config)))
    writer.writeLine(`export type ${type} = ${union([...values.keys()])};`);
  writer.blankLine().writeLine(TYPES).blankLine();
  writer.writeLine(
    `export interface Shelves {\n${SHELVES.map((name) => `  readonly ${name}: ${name === "controls" ? controlType : (FIXED_SHELVES[name] ?? "Shelf")};\n`).join("")}}`,
  );
  writer
    .blankLine()
    .write("export interface Persona")
    .block(() => {
      writer.writeLine(
        'readonly id: PersonaId;\nreadonly title: string;\nreadonly source: "bundled" | "pack" | "overlay";\nreadonly shelves: Shelves;',
      );
    });
  writeDoc(writer, "Every persona, merged with those that it extends.");
  writer.writeLine(
    `export const personas: { readonly [Id in PersonaId]: Persona } = ${byId(({ name, title, origin, shelves }) => ({ id: name, title, source: origin, shelves }))};`,
  );
  writeDoc(writer, "The persona that `voicec persona switch` last chose.");
  writer.writeLine(
    `export const activePersona = ${activePersona === undefined ? "null" : literal(activePersona)} as PersonaId | null;`,
  );
  writeDoc(writer, "A persona as instructions for a model. Empty shelves are left out.");
  writer.write("export function personaPrompt(id: PersonaId): string").block(() => {
    writer.writeLine(
      `const prompts: Record<PersonaId, string[]> = ${byId((persona) => personaPrompt(persona).split("\n\n"))};`,
    );
    writer.writeLine('if (Object.keys(prompts).includes(id)) return prompts[id].join("\\n\\n");');
    writer.writeLine(
      `throw new RangeError(\`persona must be one of \${Object.keys(prompts).join(", ")}, not \${id}\`);`,
    );
  });
  return `${writer.toString().trimEnd()}\n`;
}
