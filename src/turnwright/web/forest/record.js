// Reads a match's record. Any frame is found by halving, so seeking never replays.

/** @import { Models } from "../shell/routes.js" */

/** @typedef {Models["ForestRecord"]} MatchRecord */
/** @typedef {Models["Line"] & {round: number}} Line */
/** @typedef {MatchRecord["world"][string]} Track */

/**
 * A frame's lines may be of two rounds, since the command that ends one also begins the next.
 * @param {MatchRecord} record
 * @returns {Line[]}
 */
export function linesWithRounds({ lines }) {
  let begun = 0;
  return lines.map((line) => {
    if (line.type === "round_began") begun++;
    // Waking comes before the first round begins, and is told as its start.
    return { ...line, round: Math.max(1, begun) };
  });
}

/**
 * A character's view at a frame, or the world if `eyes` is null, with the legend to read it by.
 * @param {MatchRecord} record
 * @param {number} frame
 * @param {number | null} eyes
 * @returns {any}
 */
export function sightAt({ world, eyes: everyones, values, legend }, frame, eyes) {
  const fields = Object.entries(eyes === null ? world : everyones[eyes]).map(([field, track]) => {
    const held = heldAt(track, frame);
    return [field, Array.isArray(held) ? held.map((place) => values[place]) : values[held]];
  });
  // Older records have none of these.
  return { status_kinds: {}, tidings: [], lit: [], ...legend, ...Object.fromEntries(fields) };
}

/**
 * A list may be given by patches, which never add up to more than its length.
 * @param {Track} track
 * @param {number} frame
 * @returns {number | number[]}
 */
function heldAt(track, frame) {
  const patches = [];
  for (let change = countWhile(track, ([changedAt]) => changedAt <= frame) - 1; ; change--) {
    const [, held] = track[change];
    if (typeof held === "number") return held;
    if (Array.isArray(held)) return Object.assign([...held], ...patches.reverse());
    patches.push(held);
  }
}

/**
 * The length of a sorted list's beginning that passes the test.
 * @template Entry
 * @param {Entry[]} list
 * @param {(entry: Entry) => boolean} passes
 */
export function countWhile(list, passes) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
