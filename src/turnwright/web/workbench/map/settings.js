// What a brush paints with, and the list of what lies where.

import { h } from "../../shell/dom.js";
import { nameOf, named } from "../choices.js";
import { options } from "../controls.js";
import { places } from "../forest.js";
import { contentsOf } from "./brushes.js";
import { t } from "./strings.js";

/** @import { Entries } from "../choices.js" */
/** @import { Settings } from "./brushes.js" */
/** @import { Drawing, MapEntry } from "./drawing.js" */

const MOST_LOOT = 10_000;

/** @param {MapEntry} entry @param {Entries} entries @returns {Settings} */
export function firstSettings(entry, entries) {
  const [doors, items] = [Object.values(entry?.doors ?? {}), Object.keys(entries.items ?? {})];
  return {
    key: doors.find((door) => door.key)?.key ?? items.find((id) => id.includes("key")) ?? items[0],
    seal: doors.find((door) => door.seal)?.seal ?? "gate",
    item: items[0],
    count: 1,
    trap: Object.keys(entries.traps ?? {})[0],
    place: "center",
  };
}

/** @param {string} brush @param {Settings} settings @param {Entries} entries */
export function settingFields(brush, settings, entries) {
  /** @type {(name: "key" | "item" | "trap", section: string) => HTMLElement} */
  const menu = (name, section) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => (settings[name] = target.value);
    return h("label", { "data-key": name }, t().settings[name], h("select", { "data-key": `map.${name}`, onchange }, options(named(entries, section), settings[name])));
  };
  /** A press on the grid comes before `change`, so these follow each letter. @type {(name: "seal" | "place") => HTMLElement} */
  const word = (name) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      settings[name] = target.value.normalize("NFKC").trim().toLowerCase().replace(/[\s-]+/g, "_") || settings[name];
    };
    const box = h("input", { "data-key": `map.${name}`, value: settings[name], list: name === "place" ? "map-places" : null, autocapitalize: "off", oninput });
    return h("label", { "data-key": name }, t().settings[name], box);
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.value && target.validity.valid) settings.count = target.valueAsNumber;
  };
  const count = h("input", { type: "number", min: 1, max: MOST_LOOT, value: settings.count, "data-key": "map.count", oninput });
  if (brush === "locked" || brush === "key") return [menu("key", "items")];
  if (brush === "loot") return [menu("item", "items"), h("label", {}, t().settings.count, count)];
  if (brush === "trap") return [menu("trap", "traps")];
  if (brush === "place") return [word("place"), h("datalist", { id: "map-places" }, options(places(entries)))];
  return brush === "sealed" ? [word("seal")] : [];
}

/** Each thing with its rooms, and each key that a door lacks. @param {Drawing} drawing @param {Entries} entries */
export function whereabouts(drawing, entries) {
  const parts = drawing.meanings();
  /** @type {Map<string, string[]>} */
  const rooms = new Map();
  for (const { x, y, meaning } of parts) {
    for (const { icon, name } of contentsOf(meaning, entries)) {
      const thing = `${icon} ${name}`;
      if (!rooms.has(thing)) rooms.set(thing, []);
      rooms.get(thing)?.push(`[${x >> 1}, ${y >> 1}]`);
    }
  }
  const keys = new Set(parts.map(({ meaning }) => meaning.key).filter(Boolean));
  const lacking = [...keys].filter((key) => !parts.some(({ meaning }) => meaning.loot?.[key]));
  return [
    ...lacking.map((key) => h("li", { class: "is-stuck" }, t().noKey(nameOf(key, entries.items?.[key])))),
    ...[...rooms].map(([thing, at]) => h("li", {}, thing, " ", h("span", { class: "muted" }, at.join(" ")))),
  ];
}
