// Reads an answer's JSON into what the pages work with.

import { bareItself } from "./maps.js";
import { illustrate } from "./pictures.js";

/** @typedef {Map<string, unknown>} Parts by tag, as play/parts.py describes. Answers share them, so they must not be changed. */

export const HELD_HEADER = "X-Held-Parts";
const TAG = "\t";
// A few views' worth.
const MOST_HELD = 64;

/** @type {Parts} The last used come last. */
const held = new Map();

/** A copy, since another answer may drop some before this one comes. */
export const heldParts = () => new Map(held);

/**
 * @param {string} text
 * @param {Parts} [listed] those that its request said were held
 */
export function readAnswer(text, listed) {
  const answer = read(JSON.parse(text), "", "", listed);
  for (const tag of held.keys()) if (held.size > MOST_HELD) held.delete(tag);
  return answer;
}

/**
 * One walk, since a battle's record has tens of thousands of objects.
 * @param {any} data
 * @param {string} key under which it lies
 * @param {string} ruleset the id or English name of the one that it is played by
 * @param {Parts} [listed]
 * @returns {any}
 */
function read(data, key, ruleset, listed) {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) {
    for (let place = 0; place < data.length; place += 1) data[place] = read(data[place], key, ruleset, listed);
    return data;
  }
  if (listed && TAG in data) return hold(data[TAG], "is" in data ? read(data.is, key, ruleset) : listed.get(data[TAG]));
  const thing = bareItself(data);
  const within = thing.ruleset?.en ?? thing.ruleset ?? ruleset;
  for (const name in thing) if (typeof thing[name] === "object") thing[name] = read(thing[name], name, within, listed);
  illustrate(thing, key, within);
  return thing;
}

/** @type {(tag: string, part: unknown) => unknown} */
function hold(tag, part) {
  held.delete(tag);
  held.set(tag, part);
  return part;
}
