import { CODES } from "../../checks/catalogue.ts";
import type { Example } from "../../diagnostics/example.ts";
import { showExample } from "../../diagnostics/example.ts";
import { blocks, code, fence, section, table } from "../markdown.ts";
import { page } from "./page.ts";

function exampleBlock(label: string, example: Example): string {
  const shown = showExample(example).map(({ caption, text }) =>
    text === undefined ? caption : blocks(code(caption), fence(text, caption.split(".").at(-1))),
  );
  return `**${label}:** ${blocks(...shown)}`;
}

export function checksPage(): string {
  return page(
    "its own checks",
    "Built-in checks",
    "`voicec explain ID` prints any of these. A rule that a writer adds reports under its own id.",
    table(
      ["Check", "What must hold"],
      CODES.map(({ id, summary }) => [`[${id}](#${id})`, summary]),
    ),
    ...CODES.map(({ id, summary, why, fails, passes, command }) =>
      section(
        `## ${id}`,
        `${summary} ${why}`,
        command && `Shown by ${code(`voicec ${command.join(" ")}`)}.`,
        exampleBlock("Fails", fails),
        exampleBlock("Passes", passes),
      ),
    ),
  );
}
