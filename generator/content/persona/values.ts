import type { Span } from "../../diagnostics/source.ts";
import { isObject, type Json } from "../../syntax/data/tree.ts";
import { ownField } from "./merge.ts";
import { type Persona, pathKey, SHELVES } from "./model.ts";

export interface TracedValue {
  /** As in `controls.preference_bias.value`. */
  readonly path: string;
  readonly value: Json;
  /** The persona that set it, and where; absent for a default. */
  readonly from: { readonly persona: string; readonly span: Span } | undefined;
}

/** Every value of the merged shelves, with where it came from. */
export function traceValues(persona: Persona): TracedValue[] {
  const trace = (value: Json, written: Json | undefined, path: string[]): TracedValue[] =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, inner]) => trace(inner, ownField(written, key), [...path, key]))
      : [
          {
            path: path.join("."),
            value,
            from: written === undefined ? undefined : persona.places.get(pathKey(path)),
          },
        ];
  return SHELVES.flatMap((name) => trace(persona.shelves[name], persona.written[name], [name]));
}
