import type { Book } from "../model.ts";
import { checkSection } from "./check.ts";
import { count, h } from "./dom.ts";
import { poolsSection } from "./pools.ts";
import { guidesSection, personasSection } from "./reference.ts";
import { allLines, search } from "./search.ts";

function themeButton(): HTMLElement {
  let isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const onclick = (): void => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  };
  return h(
    "button",
    {
      type: "button",
      class: "theme",
      "aria-label": "Switch between light and dark",
      title: "Light or dark",
      onclick,
    },
    "◐",
  );
}

function render({ pools, guides, personas }: Book): void {
  const lines = allLines(pools);
  const browser = pools.length > 0 ? poolsSection(pools) : undefined;
  const finder = browser && search(pools, lines, browser.open);
  const sections = [
    browser?.element,
    ...(guides.length > 0 ? [checkSection(guides), guidesSection(guides)] : []),
    personas.length > 0 ? personasSection(personas) : undefined,
  ].filter((each) => each !== undefined);
  const links = sections.map(({ id, firstChild }) =>
    h("a", { href: `#${id}` }, firstChild?.textContent ?? ""),
  );
  const totals = (
    [
      [lines.length, "line"],
      [guides.length, "guide"],
      [personas.length, "persona"],
    ] as const
  ).flatMap(([amount, noun]) => (amount > 0 ? count(amount, noun) : []));
  document.body.append(
    h(
      "header",
      {},
      h(
        "div",
        { class: "brand" },
        h("h1", {}, "Voice book"),
        h("span", { class: "muted" }, totals.join(" · ")),
      ),
      h("nav", { "aria-label": "Sections" }, links),
      finder?.input,
      themeButton(),
    ),
    h("main", {}, finder?.results, sections),
  );
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
    event.preventDefault();
    finder?.input.focus();
  });
}

render(JSON.parse(document.getElementById("book")?.textContent ?? "{}") as Book);
