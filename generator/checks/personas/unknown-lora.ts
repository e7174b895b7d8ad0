import { loraCatalogue } from "../../content/persona/loras.ts";
import { placeOfValue } from "../../content/persona/model.ts";
import { examplePersona } from "../../diagnostics/example.ts";
import type { Suggestion } from "../../diagnostics/wording.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { type Check, defineCheck } from "../check.ts";

const withLora = (lora: string) => ({
  files: {
    "voicec.yaml": "personas:\n  loras:\n    - { name: ink-wash, trigger: inkwash }",
    "content/example.md": examplePersona(`craft: { loras: [${lora}] }`),
  },
});

export const unknownLora: Check = defineCheck({
  id: "unknown-lora",
  summary: "Each LoRA and trigger of a persona stands in the catalogue in `voicec.yaml`.",
  why: "An invented name loads nothing, and an invented trigger does nothing.",
  fails: withLora("{ name: ink-wash, trigger: watercolour }"),
  passes: withLora("{ name: ink-wash, trigger: inkwash }"),
  persona(persona, config, report) {
    const catalogue = loraCatalogue(config);
    const loras = (persona.shelves.craft.loras ?? []) as { name: string; trigger?: string | null }[];
    for (const [index, { name, trigger }] of loras.entries()) {
      const triggers = catalogue.get(name.normalize());
      const say = (key: string, message: string, hint: Suggestion): void =>
        report(
          unknownLora(placeOfValue(persona, "craft", "loras", index, key), message, {
            ...hint,
            help: `${hint.help} The catalogue is "personas.loras" in voicec.yaml.`,
          }),
        );
      if (!triggers)
        say("name", `the LoRA ${quote(name)} is not in the catalogue`, suggest(name, catalogue.keys()));
      else if (trigger && !triggers.includes(trigger.normalize()))
        say("trigger", `${quote(trigger)} is not a trigger of ${quote(name)}`, suggest(trigger, triggers));
    }
  },
});
