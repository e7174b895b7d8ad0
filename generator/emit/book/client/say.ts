import { createFullPicker } from "../../abilities.ts";
import type { BookPool } from "../model.ts";
import { groupAt, labelsAt, textAttributes, writerOf } from "./cells.ts";
import { field, fill, h, select } from "./dom.ts";
import { lineTags } from "./line.ts";
import { paramControl } from "./params.ts";

export interface SayPanel {
  readonly element: HTMLElement;
  /** Turns to a cell, and draws a line from it. */
  readonly show: (cell: number) => void;
}

function hasOnceOnlyLines({ data }: BookPool): boolean {
  return data.cells.flat().some((line) => typeof line === "object" && line.once);
}

/** Draws with the picker that apps use. */
export function sayPanel(pool: BookPool, onChoose: (cell: number) => void): SayPanel {
  let picker = createFullPicker(pool.data);
  const bubble = h("output", { class: "bubble", "aria-live": "polite" });
  const details = h("div", { class: "details" });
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
    const { element, read } = paramControl(param);
    return { ...param, read, element: field(param.name, element) };
  });
  let current = 0;

  function say(): void {
    const labels = labelsAt(pool, current);
    const at = Object.values(pool.data.axes).map(
      (values, position) =>
        values[(pool.data.groups[position] ?? values.map(String)).indexOf(labels[position] ?? "")] ?? "",
    );
    const line = picker.draw(at, Object.fromEntries(params.map(({ name, read }) => [name, read()])));
    Object.assign(bubble, line ? textAttributes(pool, writerOf(pool, current)) : { dir: "ltr", lang: "en" });
    bubble.classList.toggle("quiet", !line);
    fill(
      bubble,
      line?.parts.map((part) => (typeof part === "string" ? part : h("bdi", {}, part.text))) ??
        "Silence. The app gets null here.",
    );
    fill(details, line ? lineTags({ ...line, id: line.id ?? undefined }) : undefined);
  }

  function startOver(): void {
    picker = createFullPicker(pool.data);
    say();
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
      details,
      h("div", { class: "fields" }, fields),
      h("button", { class: "primary" }, "Say it"),
      hasOnceOnlyLines(pool) &&
        h("button", { type: "button", onclick: startOver }, "Start over, as a new user"),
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
