// One of a piece's ordered lists, to read or to edit.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";
import { drag } from "./drag.js";
import { grantedRows } from "./growth.js";
import { cardText } from "./short.js";

/** @import { Body, Entry, ListName } from "../types.js" */
/**
 * @typedef {object} ListEditor
 * @property {(list: ListName, from: number, to: number) => void} reorder
 * @property {(list: ListName, index: number) => void} remove
 * @property {(list: ListName) => void} add
 * @property {number} capacity
 */

/**
 * @param {ListName | "results"} list
 * @param {Entry[]} entries
 * @param {{editor?: ListEditor, fired?: number[], granted?: Body["granted"], coming?: Entry[]}} options
 *   `fired` holds uids
 */
export function entryList(list, entries, { editor, fired = [], granted, coming = [] }) {
  const editable = editor && list !== "results";
  const rows = entries.map((entry, index) => {
    const lit = entry.uid !== undefined && fired.includes(entry.uid);
    const blocker = entries[entry.blocked_by ?? -1];
    /** @param {PointerEvent} press */
    const grab = (press) =>
      editable &&
      drag(press, entry.icon, `.${list} .entry[data-index]`, (row) => {
        if (row) editor.reorder(list, index, Number(row.dataset.index));
      });
    return h(
      "li",
      { class: ["entry", entry.mood, lit && "fired", blocker && "blocked"], "data-index": index },
      h("span", { class: ["entry-icon", editable && "grip"], onpointerdown: grab }, entry.icon),
      h("b", { class: "entry-name" }, say(entry.name), counters(entry)),
      editable && tools(editor, list, entries, index),
      cardText(entry),
      blocker && h("p", { class: "card-text warning" }, `⚠ ${t().blocked(say(blocker.name))}`),
    );
  });
  rows.splice(list === "actives" ? 0 : rows.length, 0, ...grantedRows(granted, list));
  rows.unshift(...coming.map(comingRow));
  return h(
    "section",
    { class: ["entry-list", list] },
    h("h3", {}, t().lists[list], h("small", {}, t().listHelp[list])),
    rows.length ? h("ol", {}, rows) : h("p", { class: "card-text" }, t().emptyList),
    editable &&
      button(`+ ${t().add[list]}`, () => editor.add(list), {
        kind: "quiet",
        disabled: entries.length >= editor.capacity,
        "data-key": `add-${list}`,
      }),
  );
}

/** @param {Entry} entry */
function comingRow(entry) {
  return h(
    "li",
    { class: "entry granted" },
    h("span", { class: "entry-icon" }, entry.icon),
    h("b", { class: "entry-name" }, say(entry.name), h("small", {}, t().joinsList)),
    cardText(entry),
  );
}

/** @param {Entry} entry */
function counters({ rounds_left, uses_left, in_shop }) {
  return [
    in_shop && h("small", {}, t().inShop),
    typeof rounds_left === "number" && h("small", {}, t().roundsLeft(rounds_left)),
    typeof uses_left === "number" && h("small", {}, t().usesLeft(uses_left)),
  ];
}

/**
 * @param {ListEditor} editor
 * @param {ListName} list
 * @param {Entry[]} entries
 * @param {number} index
 */
function tools(editor, list, entries, index) {
  const name = say(entries[index].name);
  /** @type {(sign: string, label: string, by: number) => HTMLElement} */
  const shift = (sign, label, by) => {
    const move = () => {
      if (!entries[index + by]) return;
      editor.reorder(list, index, index + by);
      // The focus follows the entry, so that pressing again moves it further.
      const moved = document.querySelector(`[data-key="${list}${sign}${index + by}"]`);
      if (moved instanceof HTMLElement) moved.focus();
    };
    return button(sign, move, {
      kind: "quiet",
      "aria-label": label,
      "aria-disabled": !entries[index + by],
      "data-key": `${list}${sign}${index}`,
    });
  };
  return h(
    "span",
    { class: "entry-tools" },
    shift("↑", t().raise(name), -1),
    shift("↓", t().lower(name), 1),
    button("✕", () => editor.remove(list, index), {
      kind: "quiet",
      hidden: entries[index].innate,
      "aria-label": t().remove(name),
      "data-key": `${list}-remove-${index}`,
    }),
  );
}
