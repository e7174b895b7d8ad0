import type { Config } from "../../content/config.ts";
import { camelCase, pascalCase } from "../../content/names.ts";
import { groupIndex } from "../../content/pool/grid.ts";
import type { Cell, Pool } from "../../content/pool/model.ts";
import {
  comment,
  doc,
  identifier,
  join,
  literal,
  printModule,
  type Snippet,
  tallList,
  ts,
  union,
} from "../typescript.ts";
import { toRuntimePool } from "./pool-data.ts";
import { runtime, signatureOf } from "./pool-signature.ts";

function cellEntry({ axes }: Pool, cell: Cell): Snippet {
  const name = ({ index }: Cell): string =>
    axes.map((axis) => axis.groups[groupIndex(axis, index)]?.label).join(" / ");
  if (cell.silent) return ts`[], ${comment(`${name(cell)}: silent`)}`;
  if (cell.lender)
    return ts`${literal(cell.lender.index)}, ${comment(`${name(cell)}: as ${name(cell.lender)}`)}`;
  const lines = cell.lines.map(({ text }) => literal(text));
  return ts`${tallList(lines, axes.length > 0 && comment(name(cell)))},`;
}

export function emitPool(pool: Pool, config: Config): string {
  const { axes, aliases, parameters, result, values, cast } = signatureOf(pool);
  const data = toRuntimePool(pool);
  const prefix = pascalCase(pool.name);
  const axesName = identifier(`${camelCase(pool.name)}Axes`);
  const getLine = identifier(`get${prefix}Line`);
  const at = ts`[${join(
    axes.map(({ argument }) => argument),
    ", ",
  )}]`;
  const typed = axes.map(({ argument, type }) => ts`${argument}: ${type}`);
  const untyped = [
    axes.map(({ argument }) => ts`${argument}: ${runtime}.AxisValue`),
    ts`values?: ${runtime}.Values`,
  ];
  const sample = pool.passages.find(({ lines }) => lines.length > 0)?.lines[0]?.text;
  const summary = `Draws a line of "${pool.title ?? pool.name}"${pool.silent.length > 0 ? ", or `null` for a silent cell" : ""}.`;
  return printModule(
    pool.nameSpan.source.path,
    config,
    axes.map(({ axis, type }) => ts`export type ${type} = ${union(data.axes[axis.name] ?? [])};`),
    ts`
      /** The values of each axis, in declared order. */
      export const ${axesName} = ${literal(data.axes)} as const;`,
    ...aliases,
    ts`
      let shared: ${runtime}.Picker | undefined;

      ${doc(summary, sample && `Such as: ${sample}`)}
      export function ${getLine}${parameters}: ${result} {
        shared ??= ${runtime}.createPicker(pool);
        return shared.line(${at}, ${values})${cast && ts` as ${cast}`};
      }

      /** The lines of one cell, with their placeholders unfilled. */
      export function ${identifier(`get${prefix}Pool`)}(${join(typed, ", ")}): readonly string[] {
        shared ??= ${runtime}.createPicker(pool);
        return shared.lines(${at});
      }

      /** A picker with shuffle bags of its own, which can be seeded, saved and restored. */
      export function ${identifier(`create${prefix}Picker`)}(options?: ${runtime}.PickerOptions): {
        line: typeof ${getLine};
        state(): ${runtime}.PickerState;
      } {
        const picker = ${runtime}.createPicker(pool, options);
        const line = (${join(untyped, ", ")}) =>
          picker.line(${at}, values);
        return { line: line as typeof ${getLine}, state: picker.state };
      }

      const pool: ${runtime}.Pool = {
        name: ${literal(pool.name)},
        axes: ${axesName},
        ${data.groups.some(Boolean) && ts`groups: ${literal(data.groups)},`}
        ${data.required.length > 0 && ts`required: ${literal(data.required)},`}
        cells: [
          ${pool.cells.map((cell) => cellEntry(pool, cell))}
        ],
      };`,
  );
}
