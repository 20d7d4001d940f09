// Which ids a field may name. The schema only says that they are strings.

import { say } from "../shell/i18n.js";
import { bare } from "../shell/maps.js";
import { label } from "./labels.js";

/** @typedef {Record<string, Record<string, any>>} Entries by section, then id */
/** @typedef {(string | number)[]} Path */
/** @typedef {[value: string, name: string]} Choice */

const TERM_KEYS = new Set(
  "amount plus every cells count rounds within at_least at_most actions lasts".split(" "),
);

/** The section that a key's value, or its members, belong to. @type {Record<string, string>} */
const SECTIONS = bare({
  terms: "terms", with: "terms", power_terms: "terms", behavior: "behaviors", actives: "behaviors",
  passives: "behaviors", piece: "pieces", items: "items", item: "items", ammo: "items", bag: "items",
  equip: "items", has: "items", gives: "items", drop: "items", locked_doors: "items", trap: "traps",
  traps: "traps", rooms: "rooms", story: "stories", map: "maps", based_on: "rulesets",
});
const PIECE_FIELDS = ["max_hp", "speed", "action_points", "combo"];

/** @param {string} id @param {any} entry */
export function nameOf(id, entry) {
  const name = entry?.name;
  return (typeof name === "string" ? name : name && say(name)) || label(id);
}

/** @param {Entries} entries @param {string} section @param {string[]} [ids] @returns {Choice[]} */
export function named(entries, section, ids = Object.keys(entries[section] ?? {})) {
  return ids.map((id) => {
    const entry = entries[section]?.[id];
    return [id, [nameOf(id, entry), entry?.icon].filter(Boolean).join(" ")];
  });
}

/** Whether a recipe's field names one of its terms. @param {Path} path */
export function namesTerm(path) {
  return TERM_KEYS.has(String(path.at(-1)));
}

/**
 * The choices for a string, or for the keys of a mapping. Undefined if anything may be typed.
 * @param {Entries} entries
 * @param {Path} path
 * @param {any} [parent] the mapping that holds the field
 */
export function choicesAt(entries, path, parent) {
  const key = String(path.findLast((part) => typeof part === "string" && part !== "id"));
  if (key === "field") return [...named(entries, "", PIECE_FIELDS), ...named(entries, "terms")];
  const section = SECTIONS[key];
  if (!entries[section]) return undefined;
  const recipe = section === "terms" && entries.behaviors[parent?.id ?? parent?.behavior];
  if (recipe) return named(entries, section, Object.keys(recipe.terms ?? {}));
  const fitting = Object.entries(entries[section]).filter(([, entry]) => fits(key, path, entry));
  const choices = named(entries, section, fitting.map(([id]) => id));
  return section === "terms" ? choices : choices.sort((a, b) => a[1].localeCompare(b[1]));
}

/** @param {string} key @param {Path} path @param {any} entry */
function fits(key, path, entry) {
  if (key === "actives") return entry.kind === "active";
  if (key === "passives") return entry.kind === "passive";
  const verb = key === "behavior" && path.at(-2);
  if (verb !== "buff" && verb !== "control") return true;
  return entry.kind === "buff" && (entry.type === "control") === (verb === "control");
}
