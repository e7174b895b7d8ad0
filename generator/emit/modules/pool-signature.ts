import { camelCase, pascalCase } from "../../content/names.ts";
import type { Axis, Param, Pool, Selection } from "../../content/pool/model.ts";
import { freeIdentifier, propertyKey, union } from "../typescript.ts";

/** The names and types of a pool's functions. They follow from front-matter alone. */
export interface Signature {
  readonly prefix: string;
  readonly axesName: string;
  readonly axes: readonly { readonly axis: Axis; readonly argument: string; readonly type: string }[];
  /** Type aliases that the module declares for itself. */
  readonly aliases: readonly string[];
  /** `<...>(...): ...` of the function that draws a line. */
  readonly line: string;
  /** What that function passes on as the values. */
  readonly values: string;
  readonly cast: string;
}

const MODULE_NAMES = ["pool", "picker", "shared", "runtime", "values"];

function valuesIn(axis: Axis, groups: readonly number[]): string {
  return union(groups.flatMap((group) => axis.groups[group]?.values ?? []));
}

function fields(params: readonly Param[]): string {
  return `{ ${params.map((param) => `${propertyKey(param.name)}${param.optional ? `?: ${param.type} | undefined` : `: ${param.type}`}`).join("; ")} }`;
}

export function signatureOf(pool: Pool): Signature {
  const prefix = pascalCase(pool.name);
  const narrows = (selection: Selection): boolean => selection.some(Boolean);
  const conditional = pool.params.filter((param) => !param.optional && narrows(param.when));
  const selections = [
    ...conditional.map((param) => param.when),
    ...pool.silent.map(({ selection }) => selection),
  ];
  // Only the axes that decide a param or a silence are generic, which keeps an app's type check quick.
  const deciding = [...pool.axes.keys()].filter((position) =>
    selections.some((selection) => selection[position]),
  );
  const axes = pool.axes.map((axis, position) => ({
    axis,
    argument: freeIdentifier(camelCase(axis.name), MODULE_NAMES),
    type: prefix + pascalCase(axis.name),
    generic: deciding.includes(position) ? `$${pascalCase(axis.name)}` : undefined,
  }));
  const generics = axes.filter(({ generic }) => generic);
  const call = `[${generics.map(({ generic }) => generic).join(", ")}]`;
  const cells = (selection: Selection): string =>
    `[${deciding.map((position) => (selection[position] ? valuesIn(pool.axes[position] as Axis, selection[position]) : "unknown")).join(", ")}]`;

  const aliases: string[] = [];
  const plain = pool.params.filter((param) => !conditional.includes(param));
  let values = "values?: Record<string, never>";
  if (conditional.length > 0) {
    const parts = conditional.map(
      (param) => `runtime.Needs<runtime.Reaches<Call, ${cells(param.when)}>, ${fields([param])}>`,
    );
    aliases.push(
      `type Values<Call extends unknown[]> = ${[...(plain.length > 0 ? [fields(plain)] : []), ...parts].join(" &\n  ")};`,
    );
    values = `...values: runtime.Rest<Values<${call}>>`;
  } else if (plain.length > 0)
    values = `values${plain.every((param) => param.optional) ? "?" : ""}: ${fields(plain)}`;

  let result = "string";
  if (pool.silent.some(({ selection }) => !narrows(selection))) result = "string | null";
  else if (pool.silent.length > 0) {
    aliases.push(`type Silent = ${pool.silent.map(({ selection }) => cells(selection)).join(" | ")};`);
    result = `runtime.Reaches<${call}, Silent> extends true ? string | null : string`;
  }
  const typeParameters =
    generics.length > 0
      ? `<${generics.map(({ generic, type }) => `${generic} extends ${type}`).join(", ")}>`
      : "";
  const parameters = [
    ...axes.map(({ argument, type, generic }) => `${argument}: ${generic ?? type}`),
    values,
  ];
  return {
    prefix,
    axesName: `${camelCase(pool.name)}Axes`,
    axes,
    aliases,
    line: `${typeParameters}(${parameters.length > 2 ? `\n${parameters.map((each) => `  ${each}`).join(",\n")}\n` : parameters.join(", ")}): ${result}`,
    values: conditional.length > 0 ? "values[0]" : "values",
    cast: result === "string" ? "string" : "never",
  };
}
