import { sayChoices } from "../runtime/choices.ts";
import { addDetails } from "../runtime/details.ts";
import { sayOnce } from "../runtime/once.ts";
import { createPicker, type Picker, type PickerOptions, type Pool } from "../runtime/picker.ts";
import { weigh } from "../runtime/weights.ts";

/** In the order in which they must run: each with its name and file, and the fields of a line that call for it. */
export const ABILITIES = [
  { fields: ["id", "data", "lang"], name: "addDetails", file: "details", ability: addDetails },
  { fields: ["message"], name: "sayChoices", file: "choices", ability: sayChoices },
  { fields: ["weight"], name: "weigh", file: "weights", ability: weigh },
  { fields: ["once"], name: "sayOnce", file: "once", ability: sayOnce },
] as const;

/** A pool as plain JSON. */
export interface PoolData extends Required<Omit<Pool, "uses" | "lang">> {
  /** The languages that the cells are written in. They take turns, each for `stride` cells. */
  readonly langs: readonly [stride: number, tags: readonly (string | null)[]];
}

/** A picker with every ability, for where size does not matter. */
export function createFullPicker(data: PoolData, options?: PickerOptions): Picker {
  const [stride, tags] = data.langs;
  const lang: Pool["lang"] = (cell) => tags[Math.floor(cell / stride) % tags.length];
  return createPicker({ ...data, lang, uses: ABILITIES.map(({ ability }) => ability) }, options);
}
