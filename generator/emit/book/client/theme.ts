import { h } from "./dom.ts";
import { recall, remember } from "./memory.ts";

/** The book follows the system's theme until the reader picks one. */
export function themeButton(): HTMLElement {
  const { style } = document.documentElement;
  style.colorScheme = recall("localStorage", "theme") ?? "";
  const onclick = (): void => {
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    remember("localStorage", "theme", style.colorScheme);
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
