import type { Line } from "../../../runtime/deck.ts";
import { attributesOf } from "../../attributes.ts";
import type { BookPool } from "../model.ts";
import { nameAt, ownLines, textAttributes } from "./cells.ts";
import { type Child, count, fill, h, marked, paged } from "./dom.ts";
import { lineTags, lineWords } from "./line.ts";

interface Entry {
  readonly pool: number;
  readonly cell: number;
  readonly line: Line;
  key?: string;
}

const RESULTS_AT_ONCE = 30;
const KEYS_AT_ONCE = 1000;

/** People search without accents or Arabic vowel marks, so "sep" finds "Sếp". */
function searchKey(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u064b-\u065f]/g, "")
    .toLowerCase()
    .replace(/đ/g, "d")
    .replace(/’/g, "'");
}

function keyOf(entry: Entry): string {
  entry.key ??= searchKey([entry.line.text, ...attributesOf(entry.line)].join("\n"));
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
  return pools.flatMap((owner, pool) =>
    owner.data.cells.flatMap((_, cell) => ownLines(owner, cell).map((line) => ({ pool, cell, line }))),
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

  function result({ pool, cell, line }: Entry, query: string): HTMLElement {
    const owner = pools[pool] as BookPool;
    const place = h(
      "button",
      { type: "button", class: "place", onclick: () => open(pool, cell) },
      owner.axes.length > 0 ? `${owner.data.name} · ${nameAt(owner, cell)}` : owner.data.name,
    );
    const show = (text: string): Child[] => marked(text, rangeOf(text, query));
    return h(
      "li",
      {},
      h("span", textAttributes(owner, cell), lineWords(line, show), lineTags(line, show)),
      place,
    );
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
