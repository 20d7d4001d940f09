// Fields and their values in words, for the lists that compare two of them.

import { h } from "../shell/dom.js";
import { isMapping } from "./fields.js";
import { t } from "./strings.js";
import { fieldName } from "./words.js";

/** @import { Difference, FieldPath } from "./fields.js" */
/** @import { Place } from "./types.js" */

/** @param {unknown} value @param {FieldPath} path */
export function shown(value, path) {
  const absent = path.length ? t().notSet : t().isRemoved;
  const text = value === undefined || value === null ? absent : written(value);
  return h("span", { class: ["value", text.includes("\n") && "drawn"] }, text);
}

/** @param {Omit<Place, "game">} place @param {Difference} difference */
export function fromTo(place, { path, old, new: next }) {
  return [`${fieldName(place, path)} `, shown(old, path), " → ", shown(next, path)];
}

/** As a pack's files would have it, on one line. @param {unknown} value @returns {string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, member]) => `${key}: ${written(member)}`).join(", ")}}`;
}
