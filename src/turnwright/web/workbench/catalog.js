// The list of everything, by section or by search.

import { h, lasting, render } from "../shell/dom.js";
import { matches } from "../shell/forms.js";
import { bare } from "../shell/maps.js";
import { button } from "../shell/ui.js";
import { savedCards } from "./cards.js";
import { nameOf } from "./choices.js";
import { same } from "./fields.js";
import { manifestLink } from "./manifest.js";
import { iconOf } from "./pictures.js";
import { changeAt, editableGames, entriesOf, perDraft, savedAt, shippedAt, store } from "./store.js";
import { t } from "./strings.js";
import { sectionName } from "./words.js";

/** @import { Game, Place } from "./types.js" */

const FIRST_SECTIONS = ["behaviors", "pieces", "traits", "relics", "items"];
const found = lasting(h("ul", { class: "found" }));
let query = "";
let drawn = "";

/** @param {Partial<Place>} place */
export function addressOf({ game, section, id }) {
  return `#${[game, section, id].filter(Boolean).map((part) => encodeURIComponent(String(part))).join("/")}`;
}

/** Removed entries are listed too, and verbs as one more section. */
export const listed = perDraft((game) => {
  const { removed, verbs } = store.content[game];
  const entries = Object.assign(bare({}), entriesOf(game));
  for (const section in entries) entries[section] = Object.assign(bare({}), removed[section], entries[section]);
  return game === "autochess" ? Object.assign(entries, { verbs }) : entries;
});

/** @param {Place} place */
function markOf(place) {
  if (changeAt(place)) return t().unsaved;
  if (store.content[place.game].removed[place.section]?.[place.id]) return t().isRemoved;
  return !same(savedAt(place), shippedAt(place)) && t().inPack;
}

/** @param {Game} game */
export function sectionsOf(game) {
  const all = [...Object.keys(store.schemas[game]), ...Object.keys(listed(game))];
  return [...new Set([...FIRST_SECTIONS.filter((section) => all.includes(section)), ...all])];
}

/** All that an entry's link shows. @param {Place} place @param {any} entry @param {boolean} withSection */
function rowOf(place, entry, withSection) {
  const href = addressOf(place);
  const [name, note] = [nameOf(place.id, entry, place.section), withSection ? sectionName(place.section) : place.id];
  return { href, current: location.hash === href, icon: iconOf(place.section, place.id, entry), name, mark: markOf(place), note };
}

/** @param {ReturnType<typeof rowOf>} row */
function link({ href, current, icon, name, mark, note }) {
  return h(
    "a",
    { href, "aria-current": current, "data-key": href },
    h("span", {}, icon, " ", name),
    mark && h("small", { class: "mark" }, mark),
    h("small", { class: "muted" }, note),
  );
}

/** @param {Place} place @param {any} entry @param {boolean} withSection */
export function entryLink(place, entry, withSection) {
  return link(rowOf(place, entry, withSection));
}

/** @param {Place} at @param {(() => void) | false} create */
export function catalog(at, create) {
  const tab = (/** @type {string} */ name, /** @type {Partial<Place>} */ place, /** @type {boolean} */ current) =>
    h("a", { href: addressOf(place), "aria-current": current, "data-key": addressOf(place) }, name);
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    query = target.value;
    drawFound(at);
  };
  drawFound(at);
  return h(
    "nav",
    { class: "panel catalog", "aria-label": t().catalog },
    h("div", { class: "tabs pack" }, manifestLink()),
    editableGames().length > 1 && h("div", { class: "tabs games" }, editableGames().map((game) => tab(t().games[game], { game }, game === at.game))),
    h(
      "div",
      { class: "tabs" },
      sectionsOf(at.game).map((section) => tab(sectionName(section), { game: at.game, section }, section === at.section)),
    ),
    h(
      "div",
      { class: "buttons" },
      h("input", { type: "search", value: query, placeholder: t().search, "aria-label": t().search, "data-key": "search", oninput }),
      create && button(t().create, create),
    ),
    found,
  );
}

/** @param {Place} at */
export function drawFound(at) {
  const searching = query.trim() !== "";
  const cards = searching ? savedCards() : null;
  const rows = (searching ? editableGames() : [at.game]).flatMap((game) => {
    const entries = listed(game);
    return (searching ? sectionsOf(game) : [at.section]).flatMap((section) =>
      Object.entries(entries[section] ?? {})
        .filter(([id, entry]) => !searching || matches(query, [id, nameOf(id, entry, section), entry?.name, cards?.[section]?.[id]]))
        .map(([id, entry]) => rowOf({ game, section, id }, entry, searching)),
    );
  });
  // What the designer has touched comes first.
  rows.sort((a, b) => Number(!a.mark) - Number(!b.mark));
  // Few edits change the list, which is the longest thing on the page.
  const look = JSON.stringify([rows, t().nothing]);
  if (look === drawn) return;
  drawn = look;
  render(found, rows.length ? rows.map((row) => h("li", {}, link(row))) : h("li", { class: "muted" }, t().nothing));
}
