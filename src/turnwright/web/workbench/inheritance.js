// What a ruleset takes from its base, and which rulesets change an item.

import { isMapping, laidOver, valueAt, withValue } from "./fields.js";
import { memberOf, resolve } from "./schema.js";

/** @import { Entries } from "./choices.js" */
/** @import { Schema } from "./schema.js" */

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
  return without(item, ["name", "icon", "picture", "slot"]);
}

/**
 * The changes that take `changes` back, since what is inherited can be overridden but not dropped.
 * @param {Schema} schema the entry's @param {Schema} root @param {any} entry @param {any} changes
 * @returns {Record<string, unknown>}
 */
export function undoing(schema, root, entry, changes) {
  const undone = Object.keys(changes).map((key) => {
    const [member, own] = [resolve(memberOf(schema, key), root), valueAt(entry, [key])];
    if (isMapping(own) && isMapping(changes[key])) return [key, undoing(member, root, own, changes[key])];
    return [key, own ?? member.default ?? (member.type === "array" ? [] : null)];
  });
  return Object.fromEntries(undone);
}

/** Each ruleset that changes the item: by its `own` keys, or those `below`, of its base. @param {Entries} entries @param {string} item */
export function overridesOf(entries, item) {
  return Object.entries(entries.rulesets).flatMap(([id, ruleset]) => {
    const [own, below] = [ruleset, inheritedBy(entries, ruleset)].map((each) => valueAt(each, ["items", item]));
    const all = laidOver(below, own);
    return isMapping(all) ? [{ id, own, below, played: laidOver(entries.items[item], all) }] : [];
  });
}
