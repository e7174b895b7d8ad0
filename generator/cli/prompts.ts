import { isCancel, log, multiselect, select, text } from "@clack/prompts";
import type { Asker, Choice } from "../authoring/asker.ts";
import { printableLine } from "../diagnostics/printable.ts";

function answered<Answer>(answer: Answer | symbol): Answer | undefined {
  return isCancel(answer) ? undefined : (answer as Answer);
}

function toOptions(choices: readonly Choice[]): { value: string; label: string; hint: string }[] {
  return choices.map(({ label, description = "" }) => ({
    value: label,
    label: printableLine(label),
    hint: printableLine(description),
  }));
}

/** Asks in the terminal. Escape and Ctrl-C leave the question. */
export const terminalAsker: Asker = {
  async text(question, { hint, initial, fault } = {}) {
    const validate = (answer: string | undefined): string | undefined => fault?.(answer?.trim() ?? "");
    const answer = await text({
      message: printableLine(question),
      placeholder: hint && `e.g. ${hint}`,
      initialValue: initial && printableLine(initial),
      defaultValue: "",
      validate,
    });
    return answered<string>(answer)?.trim();
  },
  async one(question, choices, initial) {
    return answered<string>(
      await select({ message: printableLine(question), options: toOptions(choices), initialValue: initial }),
    );
  },
  async several(question, choices, initial = []) {
    return answered<string[]>(
      await multiselect({
        message: printableLine(question),
        options: toOptions(choices),
        initialValues: [...initial],
        required: false,
      }),
    );
  },
  tell: (message) => log.info(message.split("\n").map(printableLine).join("\n")),
};
