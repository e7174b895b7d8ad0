import type { Elements } from "../../../syntax/markdown/elements.ts";
import { scroller } from "./controls.ts";
import { h } from "./dom.ts";

const OWN_DIRECTION = ["blockquote", "h4", "h5", "ol", "p", "td", "th", "ul"];

function render(elements: Elements): (Node | string)[] {
  return elements.map((each) => {
    if (typeof each === "string") return each;
    const { tag, href, start, children } = each;
    // A list takes its direction from its first words, which it cannot see past a paragraph that has one of its own.
    const inner = render(children);
    if (tag === "li" || tag === "blockquote")
      for (const child of inner) if (child instanceof Element) child.removeAttribute("dir");
    const element = h(
      tag,
      { href, start, rel: href && "noreferrer", dir: OWN_DIRECTION.includes(tag) && "auto" },
      inner,
    );
    return tag === "table"
      ? scroller(`Table: ${element.querySelector("th")?.textContent}`, element)
      : element;
  });
}

/** What the compiler made of a writer's markdown. */
export function markdown(elements: Elements, lang?: string): HTMLElement {
  return h("div", { class: "markdown", lang }, render(elements));
}
