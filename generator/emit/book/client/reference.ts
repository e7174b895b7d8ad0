import type { BookGuide, BookPersona } from "../model.ts";
import { h, scroller, section } from "./dom.ts";
import { ruleList } from "./rules.ts";

const TONE_COLUMNS = ["Channel", "Formality", "Energy", "Technical depth", "Format"];

function guideView({ title, lang, parts, channels, rules }: BookGuide): HTMLElement {
  const rows = channels.map(([name, ...tone]) =>
    h(
      "tr",
      { lang },
      h("th", { scope: "row", dir: "auto" }, name),
      tone.map((value) => h("td", { dir: "auto" }, value)),
    ),
  );
  const table = h(
    "table",
    { class: "plain" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        TONE_COLUMNS.map((label) => h("th", { scope: "col" }, label)),
      ),
    ),
    h("tbody", {}, rows),
  );
  return h(
    "article",
    { class: "card stack" },
    h("h3", { dir: "auto", lang }, title),
    h(
      "dl",
      { class: "parts" },
      parts.map(([label, text]) => h("div", {}, h("dt", {}, label), h("dd", { dir: "auto", lang }, text))),
    ),
    rows.length > 0 && scroller(`Tone table of ${title}`, table),
    rules.length > 0 && ruleList(rules),
  );
}

export function guidesSection(guides: readonly BookGuide[]): HTMLElement {
  return section("guides", "Tone guides", h("div", { class: "stack" }, guides.map(guideView)));
}

export function personasSection(personas: readonly BookPersona[]): HTMLElement {
  const shelves = Object.keys(personas[0]?.shelves ?? {}).filter((shelf) =>
    personas.some((persona) => persona.shelves[shelf]?.length),
  );
  const head = h(
    "tr",
    {},
    h("td"),
    personas.map(({ title, caption }) =>
      h("th", { scope: "col" }, h("strong", { dir: "auto" }, title), h("span", { class: "muted" }, caption)),
    ),
  );
  const rows = shelves.map((shelf) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, shelf),
      personas.map((persona) =>
        h(
          "td",
          {},
          (persona.shelves[shelf] ?? []).map((line) => h("p", { dir: "auto" }, line)),
        ),
      ),
    ),
  );
  return section(
    "personas",
    "Personas",
    h(
      "div",
      { class: "card" },
      scroller(
        "Personas, side by side",
        h("table", { class: "plain personas" }, h("thead", {}, head), h("tbody", {}, rows)),
      ),
    ),
  );
}
