// One entry: its form, and beside it the card text, the errors and where it is used.

import { shortWords } from "../autochess/parts/short.js";
import { h, lasting, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { savedCard } from "./cards.js";
import { addressOf, entryLink, listed } from "./catalog.js";
import { nameOf } from "./choices.js";
import { field } from "./form.js";
import { inheritedBy } from "./inheritance.js";
import { retyped, shownKeys, startOfTerm } from "./layout.js";
import { mapEditor } from "./map/editor.js";
import { overrideForms, playedOtherwise } from "./overrides.js";
import { changeAt, edit, entriesOf, entryAt, store } from "./store.js";
import { t } from "./strings.js";
import { faultyField, fieldName } from "./words.js";

/** @import { Fault, Place } from "./types.js" */

/** Each entry has its own, so that no field passes for another entry's. */
let sheet = sheetFor("");

/** @param {string} address */
function sheetFor(address) {
  return { address, box: lasting(h("div")), overrides: lasting(h("div", { class: "sheet overrides" })) };
}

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
  if (!entryAt(at)) return h("p", { class: "muted" }, changeAt(at) ? t().removed : t().gone);
  const current = () => entriesOf(game)[section][id];
  const set = (/** @type {unknown} */ entry) => {
    edit(at, section === "behaviors" ? retyped(current(), entry) : entry);
    changed();
  };
  if (section === "maps") return mapEditor(structuredClone(current()), set, { id, entries: entriesOf(game) });
  if (sheet.address !== addressOf(at)) sheet = sheetFor(addressOf(at));
  const { box, overrides } = sheet;
  const root = store.schemas[game][section];
  const schema = section === "economy" ? root.properties[id] : root;
  const formNow = () => {
    const value = current();
    const terms = section === "behaviors" ? (value.terms ?? {}) : null;
    const addTerm = (/** @type {string} */ term) => set({ ...current(), terms: { ...current().terms, [term]: startOfTerm(term) } });
    return { root, entries: entriesOf(game), section, id, entry: value, shown: shownKeys(section, value), terms, hasTarget: !!value.target, addTerm, redraw };
  };
  const drawOverrides = () => section === "items" && render(overrides, ...overrideForms(formNow(), id, changed));
  const setEntry = (/** @type {unknown} */ entry) => {
    set(entry);
    drawOverrides();
  };
  const redraw = () => {
    const [form, value] = [formNow(), current()];
    const inherited = section === "rulesets" ? inheritedBy(form.entries, value) : undefined;
    const fields = field(form, { schema, value, inherited, path: [], name: nameOf(id, value, section), set: setEntry });
    const base = inherited && h("p", { class: "muted about-base" }, t().aboutBase(nameOf(value.based_on, form.entries.rulesets[value.based_on])));
    render(box, base, fields, section === "items" && overrides);
    drawOverrides();
  };
  redraw();
  return box;
}

/** @param {Place} at */
export function verdict(at) {
  const { game, section, id } = at;
  const { faults } = store.checked;
  // The draft's own warnings show wherever the designer is, as its faults do.
  const warnings = store.checked.warnings.filter(({ path }) => {
    const [where, which] = path.map(String);
    return (where === section && which === id) || changeAt({ game, section: where, id: which });
  });
  // Just after a save, the draft's card stands in for the saved one.
  const { cards, shorts } = (!changeAt(at) && savedCard(at)) || store.checked;
  const [card, short] = [cards[section]?.[id], shorts[section]?.[id]];
  return [
    faults.length > 0 && panel(t().faults, h("ul", { class: "faults" }, faults.map((fault) => draftFault(at, fault)))),
    warnings.length > 0 && panel(t().warnings, h("ul", { class: "faults warnings" }, warnings.map((warning) => draftFault(at, warning)))),
    card && panel(t().card, short && h("p", { class: "short-card" }, shortWords(short)), h("p", { class: "card-text" }, say(card)), game === "forest" && inTheOtherLanguage(card)),
    section === "items" && entryAt(at) && playedOtherwise(at),
    !faults.length && !warnings.length && changeAt(at) && h("p", { class: "sound" }, t().sound),
  ];
}

/** @param {import("../shell/i18n.js").Text} card */
function inTheOtherLanguage(card) {
  const lang = say(card) === card.en ? "zh" : "en";
  return h("p", { class: "card-other muted", lang }, card[lang]);
}

/** Outlines the nearest field to each of the entry's faults. @param {Element} parent @param {Place} at */
export function markFaults(parent, at) {
  for (const marked of parent.querySelectorAll(".faulty")) marked.classList.remove("faulty");
  for (const [section, id, ...inside] of store.checked.faults.map((fault) => fault.path)) {
    if (section !== at.section || id !== at.id) continue;
    const path = faultyField(at, inside);
    const fields = path.map((_, end) => parent.querySelector(`[data-path="${CSS.escape(path.slice(0, end + 1).join("."))}"]`));
    fields.findLast(Boolean)?.classList.add("faulty");
  }
}

/** @param {Place} at @param {Fault} fault */
function draftFault(at, { path, text }) {
  const [section, id] = path.map(String);
  const game = section in store.schemas.forest ? "forest" : "autochess";
  const name = fieldName({ section, id }, faultyField({ game, section, id }, path.slice(2)));
  const elsewhere = id && (section !== at.section || id !== at.id);
  return h(
    "li",
    {},
    h("strong", {}, elsewhere && [h("a", { href: addressOf({ game, section, id }) }, id), " "], name),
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
