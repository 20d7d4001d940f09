// One entry: its form, and beside it the card text, the errors and where it is used.

import { h, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { addressOf, entryLink, listed } from "./catalog.js";
import { field } from "./form.js";
import { label } from "./labels.js";
import { mapEditor } from "./map/editor.js";
import { changeAt, edit, entriesOf, store } from "./store.js";
import { t } from "./strings.js";

/** @import { Fault, Place } from "./store.js" */

/** The keys that a form always shows. @type {Record<string, string[]>} */
const SHOWN = {
  behaviors: ["name", "icon", "kind", "tags", "target", "steps", "terms"],
  pieces: ["name", "icon", "tier", "max_hp", "speed", "actives", "passives"],
  relics: ["name", "icon", "holders", "actives", "passives"],
  families: ["name"],
};

/** @param {Place} at @param {() => void} changed */
export function entryForm(at, changed) {
  try {
    return formOf(at, changed);
  } catch (error) {
    // The browser may have kept a draft of any shape. The button that discards it must still show.
    if (!changeAt(at)) throw error;
    return h("p", { class: "fault", role: "alert" }, t().damagedDraft);
  }
}

/** @param {Place} at @param {() => void} changed */
function formOf(at, changed) {
  const { game, section, id } = at;
  if (section === "verbs") return h("p", { class: "muted" }, t().aboutVerb);
  if (changeAt(at)?.entry === null) return h("p", { class: "muted" }, t().removed);
  const current = () => entriesOf(game)[section][id];
  const set = (/** @type {unknown} */ entry) => {
    edit(at, entry);
    changed();
  };
  if (section === "maps") return mapEditor(structuredClone(current()), set, { id, entries: entriesOf(game) });
  const box = h("div");
  const root = store.schemas[game][section];
  const schema = section === "economy" ? root.properties[id] : root;
  const redraw = () => {
    const value = current();
    const terms = section === "behaviors" ? (value.terms ?? {}) : null;
    const addTerm = (/** @type {string} */ term) => set({ ...current(), terms: { ...current().terms, [term]: 1 } });
    const form = { root, entries: entriesOf(game), shown: SHOWN[section] ?? [], terms, hasTarget: !!value.target, addTerm, redraw };
    render(box, field(form, { schema, value, path: [], name: label(id), set }));
  };
  redraw();
  return box;
}

/** @param {Place} at */
export function verdict(at) {
  const { game, section, id } = at;
  const { faults, cards } = store.checked;
  const card = (changeAt(at) ? cards : store.content[game].cards)[section]?.[id];
  return [
    card && panel(t().card, h("p", { class: "card-text" }, say(card))),
    faults.length > 0 && panel(t().faults, h("ul", { class: "faults" }, faults.map((fault) => draftFault(at, fault)))),
    !faults.length && changeAt(at) && h("p", { class: "sound" }, t().sound),
  ];
}

/** Outlines the nearest field to each of the entry's faults. @param {Element} parent @param {Place} at */
export function markFaults(parent, at) {
  for (const marked of parent.querySelectorAll(".faulty")) marked.classList.remove("faulty");
  for (const [section, id, ...path] of store.checked.faults.map((fault) => fault.path)) {
    if (section !== at.section || id !== at.id) continue;
    const fields = path.map((_, end) => parent.querySelector(`[data-path="${CSS.escape(path.slice(0, end + 1).join("."))}"]`));
    fields.findLast(Boolean)?.classList.add("faulty");
  }
}

/** @param {Place} at @param {Fault} fault */
function draftFault(at, { path, text }) {
  const [section, id] = path.map(String);
  const game = section in store.schemas.forest ? "forest" : "autochess";
  const trail = path.slice(2).map((key) => (typeof key === "number" ? key + 1 : label(key)));
  const elsewhere = id && (section !== at.section || id !== at.id);
  return h(
    "li",
    {},
    h("strong", {}, elsewhere && [h("a", { href: addressOf({ game, section, id }) }, id), " "], trail.join(" › ")),
    h("p", {}, say(text)),
  );
}

/** @param {Place} at */
export function uses({ game, section, id }) {
  if (section === "economy") return null;
  const content = store.content[game];
  const entries = listed(game);
  const users =
    section === "verbs"
      ? content.verbs[id].used_by.map((recipe) => ({ section: "behaviors", id: recipe }))
      : (content.used_by[section]?.[id] ?? []);
  const links = users.map((user) => h("li", {}, entryLink({ game, ...user }, entries[user.section]?.[user.id], true)));
  return panel(t().usedBy, links.length ? h("ul", { class: "found" }, links) : h("p", { class: "muted" }, t().unused));
}
