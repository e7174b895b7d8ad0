import type { BookPool } from "../model.ts";
import { groupAt, labelsAt, linesAt, nameAt, stateAt } from "./cells.ts";
import { count, h, paged } from "./dom.ts";

const MOST_COLUMNS = 12;
const ROWS_AT_ONCE = 40;
const MOVES: Record<string, readonly [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The grid is one stop for the Tab key, and the arrow keys move within it. */
function moveFocus(event: Event): void {
  const move = MOVES[(event as KeyboardEvent).key];
  const cell = (event.target as Element).closest("td");
  const row = cell?.parentElement as HTMLTableRowElement | undefined;
  if (!move || !cell || !row) return;
  event.preventDefault();
  row
    .closest("table")
    ?.rows[row.rowIndex + move[0]]?.cells[cell.cellIndex + move[1]]?.querySelector("button")
    ?.focus();
}

export function markChosen(grid: Element, cell: number): void {
  const buttons = [...grid.querySelectorAll<HTMLButtonElement>("button[data-cell]")];
  const chosen = buttons.find((button) => button.dataset.cell === `${cell}`);
  for (const button of buttons) {
    button.setAttribute("aria-pressed", String(button === chosen));
    button.tabIndex = button === (chosen ?? buttons[0]) ? 0 : -1;
  }
}

/** The cells that pass the filters, with the largest axis that fits across the top. */
export function coverageGrid(
  pool: BookPool,
  cells: readonly number[],
  onChoose: (cell: number) => void,
): HTMLElement {
  const shown = pool.axes.map((_, position) => [
    ...new Set(cells.map((cell) => groupAt(pool, cell, position))),
  ]);
  const fitting = [...pool.axes.keys()].filter((position) => (shown[position]?.length ?? 0) <= MOST_COLUMNS);
  const across = fitting.sort((a, b) => (shown[a]?.length ?? 0) - (shown[b]?.length ?? 0)).at(-1) ?? -1;
  const axis = pool.axes[across];
  const columns = shown[across] ?? [0];
  const down = <Item>(items: readonly Item[]): Item[] => items.filter((_, position) => position !== across);

  const button = (cell: number): HTMLElement => {
    const state = stateAt(pool, cell);
    const { length } = linesAt(pool, cell);
    const label = `${nameAt(pool, cell)}: ${state === "silent" ? state : `${count(length, "line")}, ${state}`}`;
    const attributes = {
      type: "button",
      class: `cell ${state}`,
      "data-cell": cell,
      tabindex: -1,
      title: label,
      "aria-label": label,
      onclick: () => onChoose(cell),
    };
    return h("button", attributes, state === "silent" ? "–" : `${state === "written" ? "" : "↳ "}${length}`);
  };
  const row = (first: number): HTMLElement =>
    h(
      "tr",
      {},
      down(labelsAt(pool, first)).map((label) => h("th", { scope: "row", dir: "auto" }, label)),
      columns.map((group) => h("td", {}, button(first + (group - (columns[0] ?? 0)) * (axis?.stride ?? 0)))),
    );
  const head = h(
    "tr",
    {},
    down(pool.axes).map(({ name }) => h("th", { scope: "col", class: "axis" }, name)),
    columns.map((group) => h("th", { scope: "col", dir: "auto" }, axis?.labels[group] ?? "lines")),
  );
  const body = h("tbody", { onkeydown: moveFocus });
  const more = paged(
    body,
    cells.filter((cell) => groupAt(pool, cell, across) === columns[0]),
    ROWS_AT_ONCE,
    row,
  );
  return h(
    "div",
    {},
    h(
      "div",
      { class: "scroller" },
      h("table", { class: "grid", "aria-label": "Coverage" }, h("thead", {}, head), body),
    ),
    more,
  );
}
