import { expect, test } from "vitest";
import { onePool } from "../support/project.ts";

test("control characters in content cannot drive the terminal or forge an annotation", async () => {
  const evil = "\u001b]0;x\u0007\u009b2J\u202e\n::error::forged\r##[error]x";
  const quoted = JSON.stringify(evil);
  const site = onePool(
    `axes: { a: [${quoted}] }\nrules: [{ id: r, why: ${quoted}, ban: lazy }]`,
    `## \`${quoted}\`\n- \`${quoted}\``,
    {
      "content/q.md": `---\nkind: persona\ntitle: ${quoted}\nlikes: [${quoted}]\n---\n`,
      "ref/tone-guide.md": "## Identity\n\u001b[2J\n::error::forged\n## Vocabulary\n- utilize → use",
      "d.md": "\u001b[2J utilize\n::error::forged",
    },
  );
  const commands = [
    "say p",
    "coverage",
    "explain r",
    "export --to json",
    "export --to csv",
    "persona list",
    "persona show q",
    "persona context q",
    "tone show",
    "tone show rules",
    "tone apply d.md",
    "lint d.md",
  ];
  const outputs = [];
  for (const command of commands) outputs.push((await site.run(...command.split(" "))).all);
  site.write({
    [`content/${evil.replace("\r", "")}.md`]: `---\nkind: lines\npool: p\n---\n- lazy \u001b[2J`,
  });
  for (const format of ["pretty", "json", "github"])
    outputs.push((await site.run("check", "--format", format)).all);
  for (const output of outputs)
    expect(output.replaceAll("\r\n", "\n")).not.toMatch(/[^\P{Cc}\n\t]|\u202e|^\s*::error::|##\[/mu);
});
