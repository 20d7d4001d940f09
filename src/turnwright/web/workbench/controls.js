// The editor's smallest parts. Each is keyed by its path, so that it keeps the focus.

import { h } from "../shell/dom.js";
import { button } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Choice, Path } from "./choices.js" */

/** Those of no group come first. @param {Choice[]} choices @param {unknown} [chosen] */
export function options(choices, chosen) {
  return [...new Set([undefined, ...choices.map(([, , group]) => group)])].flatMap((label) => {
    const members = choices.filter(([, , group]) => group === label);
    const made = members.map(([value, name]) => h("option", { value, selected: value === chosen }, name));
    return label ? /** @type {HTMLElement[]} */ ([h("optgroup", { label }, made)]) : made;
  });
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {Choice[]} choices
 * @param {any} chosen
 * @param {(value: string) => void} choose
 */
export function picker(path, name, choices, chosen, choose) {
  const known = choices.some(([value]) => value === chosen);
  return h(
    "select",
    { "data-key": path.join("."), "aria-label": name, onchange: (event) => choose(event.target.value) },
    !known && h("option", { value: "", selected: true, disabled: true }, chosen || t().choose),
    options(choices, chosen),
  );
}

/** @param {Path} path @param {string} name @param {Choice[]} choices @param {(value: string) => void} add */
export function addMenu(path, name, choices, add) {
  if (!choices.length) return null;
  const menu = picker([...path, "+"], name, choices, `+ ${name}`, add);
  menu.classList.add("add");
  return menu;
}

/**
 * A button that gives way to another once pressed, and so ignores the second tap of a double tap.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Parameters<typeof button>[2]} [options]
 */
export function choice(label, act, options) {
  return button(label, act, { ...options, onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || act() });
}

/** @param {Path} path @param {string} sign @param {string} name @param {() => void} act */
export function tool(path, sign, name, act, disabled = false) {
  const key = [...path, sign].join(".");
  return button(sign, act, { class: "tool", "aria-label": name, title: name, disabled, "data-key": key });
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {string | undefined} type the schema's
 * @param {any} value
 * @param {(value: unknown) => void} set
 */
export function input(path, name, type, value, set) {
  const shared = { "data-key": path.join("."), "aria-label": name };
  if (type === "boolean") {
    return h("input", { ...shared, type: "checkbox", checked: !!value, onchange: (event) => set(event.target.checked) });
  }
  const numeric = type === "integer" || type === "number";
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    const digits = target.value.normalize("NFKC").trim();
    // What is no number goes as it was typed, for the server to explain.
    set(numeric && /^-?\d{1,15}(\.\d+)?$/.test(digits) ? Number(digits) : target.value);
  };
  return h("input", { ...shared, class: [numeric && "number"], value, autocomplete: "off", oninput });
}
