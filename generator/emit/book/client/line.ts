import type { Line, Message } from "../../../runtime/deck.ts";
import { splitLine } from "../../../runtime/placeholders.ts";
import { attributesOf } from "../../attributes.ts";
import { type Child, h } from "./dom.ts";

// All that is not the line's own words stands in a <bdi>, so that its Latin letters cannot turn an Arabic line round.

type Show = (text: string) => Child[];

const asItIs: Show = (text) => [text];

function showMessage(message: Message, show: Show, counted?: string): Child[] {
  return message.flatMap((piece) => {
    if (typeof piece === "string") return show(piece);
    const [param, kind, ...branches] = piece;
    if (branches.length === 0) {
      const format = kind === "number" ? kind : kind && `number, ${kind}`;
      const typed =
        kind === "number" && param === counted ? "#" : `{${format ? `${param}, ${format}` : param}}`;
      return h("bdi", { class: "param" }, show(typed));
    }
    const rows = branches.flatMap(([key, inner]) => [
      h("bdi", { class: "key", dir: "ltr" }, show(key)),
      h("span", {}, showMessage(inner, show, kind === "select" ? counted : param)),
    ]);
    return h("span", { class: "choice" }, h("bdi", { class: "key head" }, show(`${param}, ${kind}`)), rows);
  });
}

/** A line's words, with each choice laid out as a table of its branches. `show` may mark up any text. */
export function lineWords({ text, message }: Line, show = asItIs): Child[] {
  if (message) return showMessage(message, show);
  return splitLine(text).flatMap((part, index) =>
    index % 2 ? h("bdi", { class: "param" }, show(`{${part}}`)) : show(part.replace(/[{}]/g, "$&$&")),
  );
}

/** A line's id, weight, data and the like, if it has any. */
export function lineTags(line: Line, show = asItIs): Child {
  const tags = attributesOf(line).map((tag) => h("code", { dir: "ltr" }, show(tag)));
  return tags.length > 0 && h("small", { class: "tags" }, tags);
}
