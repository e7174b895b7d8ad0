import { linkTo, type View } from "./address.ts";
import type { Pool } from "./cells.ts";
import { goneNotice, section, tabs } from "./controls.ts";
import { fill, h } from "./dom.ts";
import { poolPage } from "./pool.ts";
import { addressName } from "./pool-links.ts";

/** Shows one pool at a time, starting with the largest. */
export function poolsView(pools: readonly Pool[]): View {
  const [box, gone] = [h("div"), goneNotice()];
  const chooser = tabs(
    "Pools and voices",
    pools.map((pool) => [
      `${pool.grid.name}${pool.isVoice ? " (voice)" : ""}`,
      linkTo(["pools", addressName(pool)]),
    ]),
  );
  const largest = pools.reduce((best, pool) => (pool.cells.length > best.cells.length ? pool : best));
  // A page is kept, so that its decks and params are as the reader left them.
  const pages = new Map<Pool, View>();
  return {
    element: section("pools", "Pools", chooser.element, gone.element, box),
    show(address) {
      const name = address.path[1];
      const named = pools.find((pool) => addressName(pool) === name);
      const pool = named ?? largest;
      const page = pages.get(pool) ?? poolPage(pool);
      pages.set(pool, page);
      if (box.firstChild !== page.element) fill(box, page.element);
      chooser.mark(pools.indexOf(pool));
      gone.tell(!!name && !named && `the pool “${name}”`);
      return page.show(named ? address : { path: [], query: new URLSearchParams() });
    },
  };
}
