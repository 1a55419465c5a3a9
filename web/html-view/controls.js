// The controls of which the HTML view is made.
import { h } from "./dom.js";

/**
 * What every part of the view is given. The answers come from src/app/*queries.cpp.
 * @typedef {{
 *   send: (name: string, argument?: string) => void,
 *   query: (name: string, argument?: string) => any,
 *   focus: (id: string) => void,
 *   render: () => void,
 *   pages: Map<string, number>,
 *   view: any, moment: any, maze: any, settings: any, quiz: any, notice: any, report: any,
 * }} Context
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./dom.js").Attributes} Attributes
 */

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @param {(Child | Child[])[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/**
 * Words for a screen reader alone.
 * @param {string} text
 */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/**
 * A button that is `off` stays focusable, so that reaching a limit does not lose the user's place.
 * @param {Child | Child[]} label
 * @param {() => void} act
 * @param {Attributes} [attributes]
 */
export function button(label, act, { off, ...attributes } = {}) {
  const onclick = () => void (off || act());
  return h(
    "button",
    { type: "button", "aria-disabled": off || undefined, onclick, ...attributes },
    label,
  );
}

/**
 * @param {Context} context
 * @param {string} label
 * @param {string} text A command and its argument, with a blank between them.
 * @param {Attributes} [attributes]
 */
export function command({ send }, label, text, attributes) {
  const [name, argument] = text.split(" ");
  return button(label, () => send(name, argument), attributes);
}

/**
 * @param {string} label
 * @param {string} tag
 * @param {Attributes & { act?: (value: string) => void, on?: string }} attributes
 * @param {Child[]} [children]
 */
export function field(label, tag, { act, on = "onchange", ...attributes }, children = []) {
  const handler = (/** @type {any} */ event) => act?.(event.target.value);
  return h("label", {}, h("span", {}, label), h(tag, { ...attributes, [on]: handler }, children));
}

/**
 * @param {string} label
 * @param {(string | string[])[]} options Each a value, or a value and its label.
 * @param {string} value
 * @param {(value: string) => void} [act]
 * @param {string} [name]
 */
export function select(label, options, value, act, name) {
  const pairs = options.map((option) =>
    typeof option === "string" ? [option, capitalised(option)] : option,
  );
  const children = pairs.map(([its, text]) => h("option", { key: its, value: its }, text));
  return field(label, "select", { value, act, name }, children);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} act
 */
export function checkbox(label, checked, act) {
  const onchange = (/** @type {any} */ event) => act(event.target.checked);
  return h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * While it moves by itself under the focus it holds still, or a screen reader would read each value.
 * @param {string} id
 * @param {string} label
 * @param {{ value: number, max: number, moving: boolean, act: (value: string) => void }} state
 */
export function slider(id, label, { value, max, moving, act }) {
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  if (moving && focused?.id === id) value = Number(focused.value);
  return field(label, "input", { id, type: "range", max, value: `${value}`, act, on: "oninput" });
}

/**
 * A landmark with a heading. It takes the focus when the control that had it goes.
 * @param {string} id
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function section(id, title, ...children) {
  const heading = h("h2", { id: `${id}-title` }, title);
  return h("section", { id, tabindex: -1, "aria-labelledby": `${id}-title` }, heading, ...children);
}

/**
 * @param {string} summary
 * @param {(Child | Child[])[]} children
 */
export const details = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), ...children);

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows The first cell of each is its heading.
 */
export function table(label, headings, rows) {
  const line = (/** @type {Child[]} */ [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("table", { "aria-label": label }, h("thead", {}, head), h("tbody", {}, rows.map(line)));
}

/**
 * A page of a long list, with buttons to turn it. Until they are used, the app chooses the page.
 * @param {Context} context
 * @param {string} name The query.
 * @param {string} noun What its items are.
 * @param {(item: any, number: number) => Child} describe
 */
export function pagedList({ query, pages, render }, name, noun, describe) {
  const { page, first, total, items } = query(name, `${pages.get(name) ?? ""}`);
  const last = first + items.length;
  /** @type {(label: string, to: number, off: boolean) => Child} */
  const turn = (label, to, off) => button(label, () => (pages.set(name, to), render()), { off });
  const list = items.map((/** @type {any} */ item, /** @type {number} */ at) =>
    describe(item, first + at + 1),
  );
  return [
    total > 0 &&
      h("ol", { class: name, role: "list", tabindex: 0, "aria-label": capitalised(noun) }, list),
    total > items.length &&
      row(
        turn(`Previous ${noun}`, page - 1, first === 0),
        turn(`Next ${noun}`, page + 1, last === total),
        h(
          "span",
          { class: "quiet" },
          `${grouped(first + 1)} to ${grouped(last)} of ${grouped(total)}`,
        ),
      ),
  ];
}
