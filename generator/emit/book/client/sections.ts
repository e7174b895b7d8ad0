import { followAddress, type View } from "./address.ts";

function hasFocus(): boolean {
  const { activeElement } = document;
  return activeElement !== document.body && !!activeElement?.getClientRects().length;
}

/** Shows the view that the address names, or else the first, and never loses the focus. `links` lead to the first of `views`. */
export function showByAddress(views: readonly View[], links: readonly HTMLAnchorElement[]): void {
  let isOpening = true;
  followAddress((address, { stay }) => {
    const view = views.find(({ element }) => element.id === address.path[0]) ?? views[0];
    if (!view) return;
    for (const { element } of views) element.hidden = element !== view.element;
    for (const [index, link] of links.entries()) {
      link.ariaCurrent = String(views[index] === view);
      // A section's link leads back to where the reader left it.
      if (views[index] === view && address.path[0] === view.element.id) link.href = location.hash;
    }
    const targets = view.show(address).filter((each) => each !== undefined);
    const target = targets.at(-1);
    const heading = view.element.querySelector("h2");
    const name = view.element.querySelector("h3") ?? heading;
    document.title = `${name?.textContent} · Voice book`;
    if (!stay) {
      if (!target) scrollTo(0, 0);
      for (const each of targets) each.scrollIntoView({ block: "nearest" });
    }
    const keepsFocus = stay ? hasFocus() : !target && (isOpening || hasFocus());
    if (!keepsFocus) (target ?? heading)?.focus({ preventScroll: true });
    isOpening = false;
  });
}
