import { createFullPicker } from "../../abilities.ts";
import type { BookPool } from "../model.ts";
import { groupAt, labelsAt, textAttributes } from "./cells.ts";
import { field, h, select } from "./dom.ts";

export interface SayPanel {
  readonly element: HTMLElement;
  /** Turns to a cell, and draws a line from it. */
  readonly show: (cell: number) => void;
}

/** Draws with the picker that apps use. */
export function sayPanel(pool: BookPool, onChoose: (cell: number) => void): SayPanel {
  const picker = createFullPicker(pool.data);
  const bubble = h("output", { class: "bubble", "aria-live": "polite" });
  const selects = pool.axes.map(({ labels }) =>
    select(labels, () =>
      onChoose(
        pool.axes.reduce(
          (sum, { stride }, position) => sum + stride * (selects[position]?.selectedIndex ?? 0),
          0,
        ),
      ),
    ),
  );
  const params = pool.params.map((param) => {
    const input = h("input", {
      type: param.type === "number" ? "number" : "text",
      step: "any",
      dir: "auto",
      placeholder: param.optional ? "optional" : `{${param.name}}`,
    });
    return { ...param, input, element: field(param.name, input) };
  });
  let current = 0;

  function say(): void {
    const labels = labelsAt(pool, current);
    const at = Object.values(pool.data.axes).map(
      (values, position) =>
        values[(pool.data.groups[position] ?? values.map(String)).indexOf(labels[position] ?? "")] ?? "",
    );
    const line = picker.line(
      at,
      Object.fromEntries(
        params.map(({ name, optional, input }) => [
          name,
          input.value || (optional ? undefined : `{${name}}`),
        ]),
      ),
    );
    Object.assign(bubble, line === null ? { dir: "ltr", lang: "en" } : textAttributes(pool, current));
    bubble.classList.toggle("quiet", line === null);
    bubble.textContent = line ?? "Silence. The app gets null here.";
  }

  const onsubmit = (event: Event): void => {
    event.preventDefault();
    say();
  };
  const fields = [
    ...selects.map((control, position) => field(pool.axes[position]?.name ?? "", control)),
    ...params.map(({ element }) => element),
  ];
  return {
    element: h(
      "form",
      { class: "card say", "aria-label": "Say it", onsubmit },
      h("h4", {}, "Say it"),
      bubble,
      h("div", { class: "fields" }, fields),
      h("button", { class: "primary" }, "Say it"),
    ),
    show(cell) {
      current = cell;
      for (const [position, control] of selects.entries())
        control.selectedIndex = groupAt(pool, cell, position);
      for (const { when, element } of params)
        element.hidden = !when.every(
          (groups, position) => groups?.includes(groupAt(pool, cell, position)) ?? true,
        );
      say();
    },
  };
}
