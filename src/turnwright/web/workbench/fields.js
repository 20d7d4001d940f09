// Compares and merges entries field by field. The merge restates packs/merging.py, for drafts.

import { bare } from "../shell/maps.js";

/** @typedef {string[]} FieldPath an empty one stands for the whole entry */
/** @typedef {import("../shell/routes.js").Models["Difference"]} Difference */

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {any} entry @param {FieldPath} path @returns {any} */
export function valueAt(entry, path) {
  return path.reduce((value, key) => (isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined), entry);
}

/** A copy with one field set or, by undefined, dropped. @param {any} entry @param {FieldPath} path @param {unknown} value @returns {any} */
export function withValue(entry, [key, ...rest], value) {
  if (key === undefined) return value ?? null;
  const member = rest.length ? withValue(valueAt(entry, [key]), rest, value) : value;
  return mappingOf(Object.entries({ ...(isMapping(entry) && entry), [key]: member }));
}

/** Mappings merge, and all else replaces, as in a ruleset that is based on another. @param {any} below @param {any} above @returns {any} */
export function laidOver(below, above) {
  if (!isMapping(below) || !isMapping(above)) return above === undefined ? below : above;
  return mappingOf(Object.keys({ ...below, ...above }).map((key) => [key, laidOver(valueAt(below, [key]), valueAt(above, [key]))]));
}

/** The order of keys does not count. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => same(item, other[at]));
  }
  if (!isMapping(one) || !isMapping(other)) return false;
  for (const key in one) if (!same(one[key], Object.hasOwn(other, key) ? other[key] : undefined)) return false;
  for (const key in other) if (other[key] !== undefined && !Object.hasOwn(one, key)) return false;
  return true;
}

/** @param {any} old @param {any} next @param {FieldPath} [path] @returns {Difference[]} */
export function differences(old, next, path = []) {
  if (!isMapping(old) || !isMapping(next)) return same(old, next) ? [] : [{ path, old, new: next }];
  return Object.keys({ ...old, ...next }).flatMap((key) => differences(valueAt(old, [key]), valueAt(next, [key]), [...path, key]));
}

/**
 * Both sides' changes, and the conflicts: the fields that both changed, where mine is kept.
 * Null stands for no entry.
 * @param {unknown} base @param {unknown} mine @param {unknown} theirs
 */
export function merge(base, mine, theirs) {
  /** @type {FieldPath[]} */
  const conflicts = [];
  /** @type {(path: FieldPath) => any} */
  const merged = (path) => {
    const [was, own, other] = [base, mine, theirs].map((side) => valueAt(side, path));
    if (same(was, own) || same(own, other)) return other;
    if (isMapping(own) && isMapping(other) && (path.length || was !== null)) {
      return mappingOf(Object.keys({ ...other, ...own }).map((key) => [key, merged([...path, key])]));
    }
    if (!same(was, other)) conflicts.push(path);
    return own;
  };
  return { entry: merged([]), conflicts };
}

/** @param {[string, unknown][]} pairs */
function mappingOf(pairs) {
  return bare(Object.fromEntries(pairs.filter(([, value]) => value !== undefined)));
}
