import type { BookPool } from "../model.ts";
import { nameAt, textAttributes } from "./cells.ts";
import { count, fill, h, marked, paged } from "./dom.ts";

interface Entry {
  readonly pool: number;
  readonly cell: number;
  readonly text: string;
  key?: string;
}

const RESULTS_AT_ONCE = 30;
const KEYS_AT_ONCE = 1000;

/** People search without accents, so "sep" finds "Sếp". */
function searchKey(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/đ/g, "d")
    .replace(/’/g, "'");
}

function keyOf(entry: Entry): string {
  entry.key ??= searchKey(entry.text);
  return entry.key;
}

/** Works out the keys in small slices after the page shows, so that the first keystroke does not wait for them. */
function prepareKeys(entries: readonly Entry[], from = 0): void {
  entries.slice(from, from + KEYS_AT_ONCE).forEach(keyOf);
  if (from + KEYS_AT_ONCE < entries.length) setTimeout(prepareKeys, 0, entries, from + KEYS_AT_ONCE);
}

function rangeOf(text: string, query: string): { start: number; end: number }[] {
  const offsets: number[] = [];
  let key = "";
  let offset = 0;
  for (const character of text) {
    key += searchKey(character);
    while (offsets.length < key.length) offsets.push(offset);
    offset += character.length;
  }
  const at = key.indexOf(query);
  return at === -1 ? [] : [{ start: offsets[at] ?? 0, end: offsets[at + query.length] ?? text.length }];
}

export function allLines(pools: readonly BookPool[]): Entry[] {
  return pools.flatMap(({ data }, pool) =>
    data.cells.flatMap((lines, cell) =>
      typeof lines === "number"
        ? []
        : lines.map((line) => ({ pool, cell, text: typeof line === "string" ? line : line.text })),
    ),
  );
}

/** The search box, and the section in which its results show. */
export function search(
  pools: readonly BookPool[],
  entries: readonly Entry[],
  open: (pool: number, cell: number) => void,
): { input: HTMLInputElement; results: HTMLElement } {
  const status = h("h2", { "aria-live": "polite" });
  const found = h("div");
  const results = h(
    "section",
    { id: "results", "aria-label": "Search results", hidden: true },
    status,
    found,
  );

  function result({ pool, cell, text }: Entry, query: string): HTMLElement {
    const owner = pools[pool] as BookPool;
    const place = h(
      "button",
      { type: "button", class: "place", onclick: () => open(pool, cell) },
      owner.axes.length > 0 ? `${owner.data.name} · ${nameAt(owner, cell)}` : owner.data.name,
    );
    return h("li", {}, h("span", textAttributes(owner, cell), marked(text, rangeOf(text, query))), place);
  }

  function update(): void {
    const query = searchKey(input.value.trim());
    results.hidden = query === "";
    if (query === "") return;
    const matches = entries.filter((entry) => keyOf(entry).includes(query));
    const list = h("ul", { class: "lines found" });
    status.textContent = `${count(matches.length, "line")} found`;
    fill(
      found,
      list,
      paged(list, matches, RESULTS_AT_ONCE, (entry) => result(entry, query)),
    );
    window.scrollTo(0, 0);
  }

  const input = h("input", {
    type: "search",
    dir: "auto",
    "aria-label": "Search all lines",
    placeholder: "Search all lines  ( / )",
    oninput: update,
  });
  setTimeout(prepareKeys, 0, entries);
  return { input, results };
}
