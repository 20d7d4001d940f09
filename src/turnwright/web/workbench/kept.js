// The changes that the browser keeps. All tabs share the list, so each touches only those it holds.

import { bare } from "../shell/maps.js";
import { recall, remember } from "../shell/storage.js";
import { isMapping } from "./fields.js";

/** @import { Change, Place } from "./types.js" */

const KEY = "workbench.changes";
const WHOLE_ENTRIES_KEY = "workbench.draft";

/** Of every tab, oldest first. Their places are not checked. @returns {Change[]} */
export function keptChanges() {
  return listOf(recall(KEY)).filter(
    ({ keys, base, entry, conflicts }) =>
      Array.isArray(keys) && isEntry(base) && isEntry(entry) && Array.isArray(conflicts) && conflicts.every(isConflict),
  );
}

/** Stores a change in place of those that it came from. @param {Change} change @returns {Change} */
export function keep(change) {
  const kept = { ...change, keys: [crypto.getRandomValues(new Uint32Array(2)).join("-")] };
  remember(KEY, [...besides(change), kept]);
  return kept;
}

/** @param {Change} change */
export function forget(change) {
  remember(KEY, besides(change));
}

/**
 * Takes over a draft of the older kind, which has whole entries and not what they were made from.
 * @param {(place: Place) => boolean} exists
 * @param {(place: Place, stamp: unknown) => any} baseOf
 */
export function adoptWholeEntries(exists, baseOf) {
  const draft = /** @type {any} */ (recall(WHOLE_ENTRIES_KEY));
  if (!draft) return;
  for (const { game, section, id, entry } of listOf(draft.changes)) {
    const place = { game, section, id };
    if (exists(place) && isEntry(entry)) keep({ ...place, base: baseOf(place, draft.stamp), entry, conflicts: [], keys: [] });
  }
  remember(WHOLE_ENTRIES_KEY, null);
}

/** @param {Change} change */
function besides({ keys }) {
  return keptChanges().filter((other) => !keys.includes(other.keys[0]));
}

/** @param {unknown} stored @returns {any[]} */
function listOf(stored) {
  return Array.isArray(stored) ? bare(stored.filter(isMapping)) : [];
}

/** @param {unknown} entry */
function isEntry(entry) {
  return entry === null || isMapping(entry);
}

/** @param {any} conflict */
function isConflict(conflict) {
  return Array.isArray(conflict?.path) && conflict.path.every((/** @type {unknown} */ key) => typeof key === "string");
}
