// The two questions that the workbench asks.

import { h } from "../shell/dom.js";
import { dialog } from "../shell/ui.js";
import { t } from "./strings.js";

/**
 * @param {string} title
 * @param {string} about
 * @param {string} name the field's
 * @param {HTMLInputElement} box
 * @param {string} action
 * @param {() => unknown} act
 */
function ask(title, about, name, box, action, act) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    opened.close();
    act();
  };
  const submit = h("button", { class: "button primary" }, action);
  const form = h("form", { class: "buttons", onsubmit }, h("label", {}, name, box), submit);
  const opened = dialog(title, [h("p", { class: "muted" }, about), form]);
}

/** @param {string} title @param {string[]} taken @param {string} suggested @param {(id: string) => void} make */
export function askId(title, taken, suggested, make) {
  const oninput = () => box.setCustomValidity(taken.includes(box.value) ? t().idTaken : "");
  /** @type {HTMLInputElement} */
  const box = h("input", { required: true, pattern: "[a-z][a-z0-9_]*", value: suggested, autocapitalize: "off", oninput });
  oninput();
  ask(title, t().idHelp, "ID", box, t().make, () => make(box.value));
}

/** @param {(games: number | null) => unknown} compare */
export function askGames(compare) {
  const box = h("input", { type: "number", min: 1, max: 10_000_000, placeholder: t().automatic });
  ask(t().balance, t().aboutBalance, t().gamesToPlay, box, t().compare, () => compare(Number(box.value) || null));
}
