import { labelsIn } from "../../content/pool/grid.ts";
import type { Pool } from "../../content/pool/model.ts";
import type { Pool as RuntimePool } from "../../runtime/picker.ts";

/** A pool as the picker takes it. The modules, `say` and the voice book all draw from this. */
export function toRuntimePool(pool: Pool): Required<RuntimePool> {
  const { name, axes, params, cells } = pool;
  return {
    name,
    axes: Object.fromEntries(axes.map((axis) => [axis.name, axis.groups.flatMap(({ values }) => values)])),
    groups: axes.map(({ grouped, groups }) =>
      grouped ? groups.flatMap(({ label, values }) => values.map(() => label)) : null,
    ),
    required: params
      .filter(({ optional }) => !optional)
      .map((param) => [
        param.name,
        ...axes.map((axis, position) => (param.when[position] ? labelsIn(axis, param.when[position]) : null)),
      ]),
    cells: cells.map((cell) => cell.lender?.index ?? cell.lines.map(({ text }) => text)),
  };
}
