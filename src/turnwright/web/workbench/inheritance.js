// What a ruleset takes from its base, and which rulesets change an item.

import { isMapping, laidOver, valueAt, withValue } from "./fields.js";

/** @import { Entries } from "./choices.js" */

/** @param {any} entry @param {string[]} keys */
function without(entry, keys) {
  return keys.reduce((rest, key) => withValue(rest, [key], undefined), entry);
}

/** Undefined if it has no base. @param {Entries} entries @param {any} ruleset */
export function inheritedBy(entries, ruleset) {
  const base = entries.rulesets[ruleset.based_on];
  return base && base !== ruleset ? without(base, ["name", "blurb", "based_on"]) : undefined;
}

/** What a ruleset's changes to an item are shown over. How the item looks would only be in the way. @param {any} item */
export function changesTo(item) {
  return without(item, ["name", "icon", "slot"]);
}

/** Each ruleset that changes the item: by its `own` keys, or those `below`, of its base. @param {Entries} entries @param {string} item */
export function overridesOf(entries, item) {
  return Object.entries(entries.rulesets).flatMap(([id, ruleset]) => {
    const [own, below] = [ruleset, inheritedBy(entries, ruleset)].map((each) => valueAt(each, ["items", item]));
    const all = laidOver(below, own);
    return isMapping(all) ? [{ id, own, below, played: laidOver(entries.items[item], all) }] : [];
  });
}
