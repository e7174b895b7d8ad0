import { createTextCheck, type Violation } from "../../../runtime/tone.ts";
import type { BookGuide } from "../model.ts";
import { count, field, fill, h, marked, paged, section, select } from "./dom.ts";

const FINDINGS_AT_ONCE = 20;
const MOST_MARKS = 500;

function finding({ rule, why, text, suggestion }: Violation): HTMLElement {
  const words = text.length > 60 ? `${text.slice(0, 57)}…` : text;
  return h(
    "li",
    {},
    h("p", { class: "rule-head" }, h("bdi", { class: "why" }, `“${words}”`), h("code", {}, rule)),
    h("p", { class: "muted" }, why, suggestion && ` Try: ${suggestion}`),
  );
}

/** Checks as you type, with the code behind each guide's `checkText`. */
export function checkSection(guides: readonly BookGuide[]): HTMLElement {
  const channelsOf = (guide: BookGuide): string[] => guide.channels.map(([name = ""]) => name);
  const checks = guides.map((guide) => createTextCheck(guide.textRules, channelsOf(guide), guide.lang));
  const text = h("textarea", {
    rows: 7,
    dir: "auto",
    placeholder: "Paste or type a draft here.",
    oninput: update,
  });
  const guide = select(
    guides.map(({ title }) => title),
    chooseGuide,
  );
  const channel = select([], update);
  const status = h("p", { class: "verdict", role: "status" });
  const details = h("div");

  function chooseGuide(index: number): void {
    fill(
      channel,
      ["Any", ...channelsOf(guides[index] as BookGuide)].map((name) => h("option", {}, name)),
    );
    update();
  }

  function update(): void {
    const { value } = text;
    const name = channelsOf(guides[guide.selectedIndex] as BookGuide)[channel.selectedIndex - 1];
    const violations = value === "" ? [] : (checks[guide.selectedIndex]?.(value, { channel: name }) ?? []);
    status.textContent =
      value === ""
        ? "Findings show here as you type."
        : violations.length > 0
          ? `${count(violations.length, "finding")}.`
          : "No rule is broken. Whether it sounds right is yours to judge.";
    status.dataset.state = value === "" ? "idle" : violations.length > 0 ? "bad" : "good";
    const list = h("ul", { class: "findings" });
    const echo =
      violations.length > 0 &&
      h("p", { class: "echo", dir: "auto", tabindex: 0 }, marked(value, violations.slice(0, MOST_MARKS)));
    fill(details, echo, list, paged(list, violations, FINDINGS_AT_ONCE, finding));
  }

  guide.selectedIndex = Math.max(
    0,
    guides.findIndex(({ name }) => name === "tone-guide"),
  );
  chooseGuide(guide.selectedIndex);
  const form = h(
    "div",
    { class: "card stack" },
    h("div", { class: "fields" }, field("Guide", guide), field("Channel", channel)),
    field("Text to check", text),
  );
  return section(
    "check",
    "Check a draft",
    h("div", { class: "halves" }, form, h("div", { class: "card" }, status, details)),
  );
}
