export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

/** Makes an element. A string child is always text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | readonly Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: (Child | readonly Child[])[]): void {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function select(labels: readonly string[], onChange: (index: number) => void): HTMLSelectElement {
  const element = h(
    "select",
    { onchange: () => onChange(element.selectedIndex) },
    labels.map((label) => h("option", {}, label)),
  );
  return element;
}

export function section(id: string, title: string, ...children: (Child | readonly Child[])[]): HTMLElement {
  return h(
    "section",
    { id, "aria-labelledby": `${id}-title` },
    h("h2", { id: `${id}-title` }, title),
    ...children,
  );
}

/** A table that scrolls by itself on a narrow screen, and can be scrolled from the keyboard. */
export function scroller(label: string, table: HTMLElement): HTMLElement {
  return h("div", { class: "scroller", role: "region", "aria-label": label, tabindex: 0 }, table);
}

/** Adds a page of items at a time, so that 30,000 cost no more than a screenful. */
export function paged<Item>(
  into: HTMLElement,
  items: readonly Item[],
  size: number,
  render: (item: Item) => Node,
): HTMLElement {
  let shown = 0;
  const more = h("button", { type: "button", class: "more", onclick: () => showMore() });
  const showMore = (): void => {
    into.append(...items.slice(shown, shown + size).map(render));
    shown += size;
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
  };
  showMore();
  return more;
}

/** Text with some ranges marked. The ranges are in order of their start. */
export function marked(text: string, ranges: readonly { start: number; end: number }[]): Child[] {
  const parts: Child[] = [];
  let done = 0;
  for (const { start, end } of ranges) {
    if (end <= done) continue;
    parts.push(text.slice(done, start), h("mark", {}, text.slice(Math.max(start, done), end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** A row of buttons, of which one is pressed. */
export function chooser(
  label: string,
  labels: readonly string[],
  onChoose: (index: number) => void,
): { element: HTMLElement; choose: (index: number) => void } {
  const buttons = labels.map((text, index) =>
    h("button", { type: "button", onclick: () => choose(index) }, text),
  );
  const choose = (chosen: number): void => {
    for (const [index, button] of buttons.entries())
      button.setAttribute("aria-pressed", String(index === chosen));
    onChoose(chosen);
  };
  return { element: h("div", { class: "chooser", role: "group", "aria-label": label }, buttons), choose };
}
