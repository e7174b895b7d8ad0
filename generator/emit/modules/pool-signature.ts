import { camelCase, pascalCase } from "../../content/names.ts";
import type { Axis, Param, Pool, Selection } from "../../content/pool/model.ts";
import { type Hole, identifier, importAll, join, key, type Snippet, ts, union } from "../typescript.ts";

export const runtime: Snippet = importAll("runtime", "../runtime/picker");

export interface AxisNames {
  readonly axis: Axis;
  readonly argument: Snippet;
  readonly type: Snippet;
  /** Only an axis that decides a param or a silence is generic, which keeps an app's type check quick. */
  readonly generic: Snippet | undefined;
}

/** The types of the function that draws a line. They follow from front-matter alone. */
export interface Signature {
  readonly axes: readonly AxisNames[];
  /** Type aliases that the module declares for itself. */
  readonly aliases: readonly Hole[];
  /** `<...>(...)` */
  readonly parameters: Snippet;
  readonly result: Snippet;
  /** What the function passes on as the values. */
  readonly values: Snippet;
  /** What it casts the picker's line to. */
  readonly cast: Snippet | undefined;
}

const MODULE_NAMES = ["pool", "picker", "shared", "runtime", "values"];

const narrows = (selection: Selection): boolean => selection.some(Boolean);
const isConditional = (param: Param): boolean => !param.optional && narrows(param.when);
const tuple = (items: readonly Hole[]): Snippet => ts`[${join(items, ", ")}]`;

function nameAxes(pool: Pool): AxisNames[] {
  const selections = [
    ...pool.params.filter(isConditional).map((param) => param.when),
    ...pool.silent.map(({ selection }) => selection),
  ];
  return pool.axes.map((axis, position) => ({
    axis,
    argument: identifier(camelCase(axis.name), MODULE_NAMES),
    type: identifier(pascalCase(pool.name) + pascalCase(axis.name)),
    generic: selections.some((each) => each[position]) ? identifier(`$${pascalCase(axis.name)}`) : undefined,
  }));
}

/** The generic arguments that reach the selected cells. */
function cellsType(axes: readonly AxisNames[], selection: Selection): Snippet {
  return tuple(
    axes.map(({ axis, generic }, position) => {
      const values = selection[position]?.flatMap((group) => axis.groups[group]?.values ?? []);
      return generic && (values ? union(values) : ts`unknown`);
    }),
  );
}

function paramsType(params: readonly Param[]): Snippet {
  const fields = params.map(({ name, type, optional }) =>
    optional ? ts`${key(name)}?: ${identifier(type)} | undefined` : ts`${key(name)}: ${identifier(type)}`,
  );
  return ts`{ ${join(fields, "; ")} }`;
}

function valuesOf(
  { params }: Pool,
  axes: readonly AxisNames[],
  call: Snippet,
): { parameter: Snippet; alias?: Snippet } {
  if (params.length === 0) return { parameter: ts`values?: Record<string, never>` };
  if (params.every((param) => param.optional)) return { parameter: ts`values?: ${paramsType(params)}` };
  if (!params.some(isConditional)) return { parameter: ts`values: ${paramsType(params)}` };
  const plain = params.filter((param) => !isConditional(param));
  const needs = params.filter(isConditional).map((param) => {
    const reached = ts`${runtime}.Reaches<Call, ${cellsType(axes, param.when)}>`;
    return ts`${runtime}.Needs<${reached}, ${paramsType([param])}>`;
  });
  const all = join([plain.length > 0 && paramsType(plain), needs], " &\n  ");
  return {
    parameter: ts`...values: ${runtime}.Rest<Values<${call}>>`,
    alias: ts`type Values<Call extends unknown[]> = ${all};`,
  };
}

function resultOf(
  { silent }: Pool,
  axes: readonly AxisNames[],
  call: Snippet,
): { type: Snippet; cast?: Snippet; alias?: Snippet } {
  if (silent.length === 0) return { type: ts`string`, cast: ts`string` };
  if (!silent.every(({ selection }) => narrows(selection))) return { type: ts`string | null` };
  const cells = silent.map(({ selection }) => cellsType(axes, selection));
  return {
    type: ts`${runtime}.Reaches<${call}, Silent> extends true ? string | null : string`,
    cast: ts`never`,
    alias: ts`type Silent = ${join(cells, " | ")};`,
  };
}

export function signatureOf(pool: Pool): Signature {
  const axes = nameAxes(pool);
  const call = tuple(axes.map(({ generic }) => generic));
  const values = valuesOf(pool, axes, call);
  const result = resultOf(pool, axes, call);
  const bounds = axes.flatMap(({ generic, type }) => (generic ? ts`${generic} extends ${type}` : []));
  const generics = bounds.length > 0 && ts`<${join(bounds, ", ")}>`;
  const parameters = [
    ...axes.map(({ argument, type, generic }) => ts`${argument}: ${generic ?? type}`),
    values.parameter,
  ];
  return {
    axes,
    aliases: [values.alias, result.alias],
    parameters:
      parameters.length > 2
        ? ts`${generics}(\n  ${join(parameters, ",\n")}\n)`
        : ts`${generics}(${join(parameters, ", ")})`,
    result: result.type,
    values: values.alias ? ts`values[0]` : ts`values`,
    cast: result.cast,
  };
}
