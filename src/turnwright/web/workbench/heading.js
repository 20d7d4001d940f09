// What can be done with an entry as a whole, and how it differs from the shipped one.

import { h } from "../shell/dom.js";
import { panel } from "../shell/ui.js";
import { create } from "./actions.js";
import { addressOf, listed } from "./catalog.js";
import { nameOf } from "./choices.js";
import { choice } from "./controls.js";
import { differences, withValue } from "./fields.js";
import { iconOf } from "./pictures.js";
import { changeAt, discard, edit, entryAt, shippedAt, store } from "./store.js";
import { t } from "./strings.js";
import { fromTo } from "./values.js";
import { fieldName } from "./words.js";

/** @import { Place } from "./types.js" */

/** Nothing can be added to these, nor removed. */
export const FIXED_SECTIONS = ["verbs", "economy"];

/** @param {Place} at @param {() => void} changed */
export function heading(at, changed) {
  const entry = listed(at.game)[at.section][at.id];
  const [free, present] = [!FIXED_SECTIONS.includes(at.section), entryAt(at) !== null];
  const restore = () => edit(at, listed(at.game)[at.section][at.id]);
  return [
    h("a", { class: "button quiet", href: addressOf({ ...at, id: "" }), "aria-label": t().catalog }, "‹"),
    h("h2", {}, iconOf(at.section, at.id, entry), " ", nameOf(at.id, entry, at.section), " ", h("small", { class: "muted" }, at.id)),
    h(
      "div",
      {},
      changeAt(at) && editing(t().revert, () => discard(at), changed),
      free && present && choice(t().duplicate, () => create(at.game, at.section, at.id), { kind: "quiet" }),
      free && present && editing(t().remove, () => edit(at, null), changed),
      free && !present && !changeAt(at) && editing(t().restore, restore, changed),
    ),
  ];
}

/** @param {Place} at @param {() => void} changed */
export function resets(at, changed) {
  const [shipped, entry] = [shippedAt(at), entryAt(at)];
  const fields = shipped && entry ? differences(shipped, entry) : [];
  const items = fields.map((field) => {
    const reset = () => edit(at, withValue(entryAt(at), field.path, field.old));
    const name = t().resetField(fieldName(at, field.path));
    return h("li", { class: "buttons" }, h("p", {}, fromTo(at, field)), editing(t().reset, reset, changed, name));
  });
  const isStacked = store.status.beneath.length > 0;
  const resetAll = editing(isStacked ? t().resetToBeneath : t().resetEntry, () => edit(at, shipped), changed);
  return items.length > 0 && panel(isStacked ? t().fromBeneath : t().fromShipped, h("ul", { class: "compared" }, items), resetAll);
}

/** @param {string} label @param {() => void} act @param {() => void} changed @param {string} [name] for a screen reader */
function editing(label, act, changed, name) {
  const press = () => {
    act();
    changed();
  };
  return choice(label, press, { kind: "quiet", "aria-label": name });
}
