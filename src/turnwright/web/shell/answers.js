// Reads an answer's JSON into what the pages work with.

import { bare } from "./maps.js";
import { illustrate } from "./pictures.js";

// White space that play/autochess/shown_cards.py puts around each card, since later answers repeat it.
const FENCE = "\t \t";
const PLACE = "\t";
const MOST_KEPT = 200;

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * A fenced part is read once, and is then shared among answers, so it must not be changed.
 * @param {string} text
 */
export function readAnswer(text) {
  const parts = text.split(FENCE);
  if (parts.length === 1) return read(text);
  const frame = parts.map((part, place) => (place % 2 ? JSON.stringify({ [PLACE]: place }) : part));
  return filled(read(frame.join("")), parts);
}

/** @param {string} text */
function read(text) {
  return illustrate(bare(JSON.parse(text)));
}

/** @type {(data: any, parts: string[]) => any} */
function filled(data, parts) {
  if (PLACE in data) return shared(parts[data[PLACE]]);
  for (const key in data) if (typeof data[key] === "object" && data[key]) data[key] = filled(data[key], parts);
  return data;
}

/** @param {string} text */
function shared(text) {
  let part = kept.get(text);
  if (part) return part;
  if (kept.size >= MOST_KEPT) kept.clear();
  // The key is a copy, since a slice would keep its whole answer in memory.
  kept.set(structuredClone(text), (part = read(text)));
  return part;
}
