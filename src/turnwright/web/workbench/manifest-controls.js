// The fields of pack.yaml that a line of text would serve badly.

import { h } from "../shell/dom.js";
import { tool } from "./controls.js";
import { t } from "./strings.js";
import { wordChoices } from "./words.js";

/** @import { Slot } from "./form.js" */

/** @param {Record<string, string>} usualColours @param {() => void} redraw */
export function manifestControl(usualColours, redraw) {
  return (/** @type {Slot} */ slot) => {
    const [key, part] = slot.path;
    if (key === "games") return games(slot);
    if (key === "colours" && part) return colour(slot, usualColours[part], redraw);
    return key === "credits" && part ? lines(slot) : null;
  };
}

/** Saying nothing means all of them. @param {Slot} slot */
function games({ schema, value, name, set }) {
  const choices = wordChoices(schema);
  /** @type {Set<string>} */
  const chosen = new Set(value ?? choices.map(([game]) => game));
  const boxes = choices.map(([game, label]) => {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      chosen[target.checked ? "add" : "delete"](game);
      set(choices.map(([each]) => each).filter((each) => chosen.has(each)));
    };
    return h("label", {}, h("input", { type: "checkbox", checked: chosen.has(game), "data-key": `games.${game}`, onchange }), label);
  });
  return h("div", { class: "buttons", role: "group", "aria-label": name }, boxes);
}

/** @param {Slot} slot @param {string} usual @param {() => void} redraw */
function colour({ value, path, name, set, unset }, usual, redraw) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value);
  const reset = () => {
    unset?.();
    redraw();
  };
  return h(
    "div",
    { class: "buttons" },
    h("input", { type: "color", value: value ?? usual, "aria-label": name, "data-key": path.join("."), oninput, onchange: redraw }),
    h("span", { class: "muted" }, value ?? t().notSet),
    value && tool(path, "↺", t().resetField(name), reset),
  );
}

/** @param {Slot} slot */
function lines({ value, path, name, set }) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => set(target.value);
  return h("textarea", { rows: 4, "aria-label": name, value: value ?? "", "data-key": path.join("."), oninput }, value ?? "");
}
