import type { BookRule } from "../model.ts";
import { h } from "./dom.ts";

export function ruleList(rules: readonly BookRule[]): HTMLElement {
  const item = ({ id, scope, test, why, reasons }: BookRule): HTMLElement =>
    h(
      "li",
      {},
      h("p", { class: "rule-head" }, h("code", {}, id), h("span", { class: "muted" }, scope)),
      h("p", { class: "why", dir: "auto" }, why),
      test && h("p", { class: "muted" }, test),
      reasons.map(([phrase, reason]) =>
        h("p", { class: "reason" }, h("bdi", {}, `“${phrase}”`), ": ", h("bdi", { class: "muted" }, reason)),
      ),
    );
  return h("ul", { class: "rules" }, rules.map(item));
}
