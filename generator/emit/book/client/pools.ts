import type { BookPool } from "../model.ts";
import { groupAt, nameAt, ownLines, stateAt, textAttributes, writerOf } from "./cells.ts";
import { type Child, chooser, count, field, fill, h, paged, section, select } from "./dom.ts";
import { coverageGrid, markChosen } from "./grid.ts";
import { lineTags, lineWords } from "./line.ts";
import { ruleList } from "./rules.ts";
import { sayPanel } from "./say.ts";
import { translationsCard } from "./translations.ts";

const LINES_AT_ONCE = 30;

function legend(pool: BookPool, cells: readonly number[]): Child[] {
  const states = cells.map((cell) => stateAt(pool, cell));
  return (["written", "inherited", "partial", "silent"] as const).map((state) => {
    const { length } = states.filter((each) => each === state);
    return (
      (length > 0 || state !== "partial") &&
      h("span", {}, h("i", { class: `swatch ${state}` }), `${length.toLocaleString("en")} ${state}`)
    );
  });
}

function lineList(pool: BookPool, cell: number): HTMLElement[] {
  const list = h("ul", { class: "lines" });
  const more = paged(list, ownLines(pool, cell), LINES_AT_ONCE, (line) =>
    h("li", textAttributes(pool, cell), lineWords(line), lineTags(line)),
  );
  return [list, more];
}

function cellLines(pool: BookPool, cell: number): Child[] {
  const [state, writer] = [stateAt(pool, cell), writerOf(pool, cell)];
  const note = {
    written: "",
    inherited: `Inherited from ${nameAt(pool, writer)}.`,
    partial: `It has too few lines of its own, so it says those of ${nameAt(pool, writer)}.`,
    silent: "Nothing is said here.",
  }[state];
  return [
    h("h4", {}, "Lines in ", h("bdi", { class: "as-typed" }, nameAt(pool, cell))),
    note && h("p", { class: "muted" }, note),
    ...lineList(pool, writer),
    ...(state === "partial"
      ? [h("h4", { class: "waiting" }, "Written, and not yet said"), ...lineList(pool, cell)]
      : []),
  ];
}

function poolView(pool: BookPool, first: number | undefined): HTMLElement[] {
  const all = [...pool.data.cells.keys()];
  const filters = pool.axes.map(() => -1);
  const [grid, key, lines] = [h("div"), h("p", { class: "legend" }), h("div", { class: "card" })];
  let chosen =
    first ??
    Math.max(
      0,
      all.findIndex((cell) => stateAt(pool, cell) !== "silent"),
    );
  const panel = sayPanel(pool, choose);

  function choose(cell: number): void {
    chosen = cell;
    markChosen(grid, cell);
    panel.show(cell);
    fill(lines, cellLines(pool, cell));
  }

  function applyFilters(): void {
    const cells = all.filter((cell) =>
      filters.every((group, position) => group === -1 || groupAt(pool, cell, position) === group),
    );
    fill(grid, coverageGrid(pool, cells, choose));
    fill(key, legend(pool, cells));
    choose(cells.includes(chosen) ? chosen : (cells[0] ?? 0));
  }

  const selects = pool.axes.map(({ name, labels }, position) =>
    field(
      name,
      select(["All", ...labels], (index) => {
        filters[position] = index - 1;
        applyFilters();
      }),
    ),
  );
  applyFilters();
  const coverage = h(
    "div",
    { class: "card" },
    h("h4", {}, "Coverage"),
    h("div", { class: "fields filters", role: "group", "aria-label": "Filters" }, selects),
    grid,
    key,
  );
  return [
    h(
      "div",
      { class: "pool-head" },
      h("h3", { dir: "auto", tabindex: -1 }, pool.title),
      h("code", {}, pool.call),
    ),
    ...pool.about.map((text) => h("p", { class: "about", dir: "auto" }, text)),
    h(
      "div",
      { class: "pool" },
      h("div", { class: "stack" }, coverage, lines, translationsCard(pool)),
      panel.element,
    ),
    ...(pool.rules.length > 0
      ? [h("h4", {}, `${count(pool.rules.length, "rule")} for these lines`), ruleList(pool.rules)]
      : []),
  ];
}

/** Shows one pool at a time, starting with the largest. */
export function poolsSection(pools: readonly BookPool[]): {
  element: HTMLElement;
  open: (pool: number, cell: number) => void;
} {
  const view = h("div");
  let cellToOpen: number | undefined;
  const tabs = chooser(
    "Pools and voices",
    pools.map(({ data, isVoice }) => `${data.name}${isVoice ? " (voice)" : ""}`),
    (index) => {
      fill(view, poolView(pools[index] as BookPool, cellToOpen));
      cellToOpen = undefined;
    },
  );
  const sizes = pools.map(({ data }) => data.cells.length);
  tabs.choose(sizes.indexOf(Math.max(...sizes)));
  return {
    element: section("pools", "Pools", tabs.element, view),
    open(pool, cell) {
      cellToOpen = cell;
      tabs.choose(pool);
      view.querySelector("h3")?.focus();
    },
  };
}
