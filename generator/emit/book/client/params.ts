import { sampleValue } from "../../samples.ts";
import type { BookPool } from "../model.ts";
import { h, select } from "./dom.ts";

export interface ParamControl {
  readonly element: HTMLElement;
  /** Always what an app's types would allow, whatever was typed. */
  readonly read: () => string | number | undefined;
}

/** A list for a param with values, and a box for any other. */
export function paramControl(param: BookPool["params"][number]): ParamControl {
  const { name, type, values, optional } = param;
  if (values) {
    const choices = optional ? [undefined, ...values] : values;
    const element = select(
      choices.map((value) => value ?? "(not given)"),
      () => {},
    );
    return { element, read: () => choices[element.selectedIndex] };
  }
  const standIn = optional ? undefined : type === "number" ? sampleValue(param) : `{${name}}`;
  const element = h("input", {
    type: type === "number" ? "number" : "text",
    step: "any",
    dir: "auto",
    placeholder: standIn ?? "optional",
  });
  const read = (): string | number => (type === "number" ? element.valueAsNumber : element.value);
  return { element, read: () => (element.value === "" ? standIn : read()) };
}
