import type { Config } from "../../content/config.ts";
import { groupIndex } from "../../content/pool/grid.ts";
import type { Cell, Pool } from "../../content/pool/model.ts";
import type { Pool as RuntimePool } from "../../runtime/picker.ts";
import { commentText, expression, importPath, literal, startModule, union, writeDoc } from "../typescript.ts";
import { toRuntimePool } from "./pool-data.ts";
import { signatureOf } from "./pool-signature.ts";

function cellEntry(pool: Pool, cell: Cell, name: (cell: Cell) => string): string {
  if (cell.silent) return `    [], // ${name(cell)}: silent\n`;
  if (cell.lender) return `    ${cell.lender.index}, // ${name(cell)}: as ${name(cell.lender)}\n`;
  const lines = cell.lines.map((line) => `      ${literal(line.text)},\n`).join("");
  return `    [${pool.axes.length > 0 ? ` // ${name(cell)}` : ""}\n${lines}    ],\n`;
}

/** Joined by hand: the writer inspects every character, and this is nearly all of a large module. */
function poolData(pool: Pool, { groups, required }: Required<RuntimePool>, axesName: string): string {
  const labels = pool.axes.map((axis) => axis.groups.map(({ label }) => commentText(label)));
  const name = ({ index }: Cell): string =>
    pool.axes.map((axis, position) => labels[position]?.[groupIndex(axis, index)]).join(" / ");
  return [
    "\n\nconst pool: runtime.Pool = {\n",
    `  name: ${literal(pool.name)},\n`,
    `  axes: ${axesName},\n`,
    groups.some(Boolean) ? `  groups: ${expression(groups, "  ")},\n` : "",
    required.length > 0 ? `  required: ${expression(required, "  ")},\n` : "",
    `  cells: [\n${pool.cells.map((cell) => cellEntry(pool, cell, name)).join("")}  ],\n`,
    "};\n",
  ].join("");
}

export function emitPool(pool: Pool, config: Config): string {
  const { prefix, axesName, axes, aliases, line, values, cast } = signatureOf(pool);
  const data = toRuntimePool(pool);
  const at = `[${axes.map(({ argument }) => argument).join(", ")}]`;
  const sample = pool.passages.find(({ lines }) => lines.length > 0)?.lines[0]?.text;
  const writer = startModule(pool.nameSpan.source.path);
  writer.writeLine(`import * as runtime from "${importPath("../runtime/picker", config)}";`).blankLine();
  for (const { axis, type } of axes)
    writer.writeLine(`export type ${type} = ${union(data.axes[axis.name] ?? [])};`);

  writeDoc(writer, "The values of each axis, in declared order.");
  writer.writeLine(`export const ${axesName} = ${expression(data.axes)} as const;`);
  for (const alias of aliases) writer.blankLine().writeLine(alias);
  writer.blankLine().writeLine("let shared: runtime.Picker | undefined;");

  writeDoc(
    writer,
    `Draws a line of ${commentText(literal(pool.title ?? pool.name))}${pool.silent.length > 0 ? ", or `null` for a silent cell" : ""}.`,
    ...(sample === undefined ? [] : ["", `Such as: ${commentText(sample)}`]),
  );
  writer.write(`export function get${prefix}Line${line}`).block(() => {
    writer.writeLine("shared ??= runtime.createPicker(pool);");
    writer.writeLine(`return shared.line(${at}, ${values}) as ${cast};`);
  });

  writeDoc(writer, "The lines of one cell, with their placeholders unfilled.");
  const parameters = axes.map(({ argument, type }) => `${argument}: ${type}`).join(", ");
  writer.write(`export function get${prefix}Pool(${parameters}): readonly string[]`).block(() => {
    writer.writeLine("shared ??= runtime.createPicker(pool);");
    writer.writeLine(`return shared.lines(${at});`);
  });

  writeDoc(writer, "A picker with shuffle bags of its own, which can be seeded, saved and restored.");
  const picker = `{\n  line: typeof get${prefix}Line;\n  state(): runtime.PickerState;\n}`;
  writer
    .write(`export function create${prefix}Picker(options?: runtime.PickerOptions): ${picker}`)
    .block(() => {
      writer.writeLine("const picker = runtime.createPicker(pool, options);");
      const untyped = [
        ...axes.map(({ argument }) => `${argument}: runtime.AxisValue`),
        "values?: runtime.Values",
      ].join(", ");
      writer
        .writeLine(`const line = (${untyped}) =>`)
        .indent(() => writer.writeLine(`picker.line(${at}, values);`));
      writer.writeLine(`return { line: line as typeof get${prefix}Line, state: picker.state };`);
    });
  return writer.toString() + poolData(pool, data, axesName);
}
