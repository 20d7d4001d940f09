// What sections, keys and choices are called. The words come with the schemas.

import { say } from "../shell/i18n.js";
import { fullPath, memberOf, resolve } from "./schema.js";
import { entryAt, GAMES, store } from "./store.js";
import { t } from "./strings.js";

/** @import { Text } from "../shell/i18n.js" */
/** @import { Choice, Path } from "./choices.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Place } from "./types.js" */

/** @param {string} word @param {Text} [label] without one, the word is shown much as it is written */
export function labelled(word, label) {
  const plain = label ? say(label) : word.replaceAll("_", " ");
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

/** @param {Schema} schema a mapping's @param {string} key */
export function keyName(schema, key) {
  return labelled(key, schema.properties?.[key]?.["x-label"]);
}

/** @param {Schema} schema a mapping's @param {string[]} keys @returns {Choice[]} */
export function keyChoices(schema, keys) {
  return keys.map((key) => [key, keyName(schema, key), groupOf(schema, key)]);
}

/** The words that a field takes, beside any ids. @param {Schema} schema @returns {Choice[]} */
export function wordChoices(schema) {
  /** @type {Record<string, Text>} */
  const labels = schema["x-choices"] ?? {};
  /** @type {string[]} */
  const words = schema.enum ?? Object.keys(labels);
  return words.map((word) => [word, labelled(word, labels[word]), groupOf(schema, word)]);
}

/** @param {Schema} schema @param {string} word */
function groupOf(schema, word) {
  const group = schema["x-groups"]?.[word];
  return group && say(group);
}

/** No two games share a section's name. @param {string} section @returns {Schema} */
export function sectionSchema(section) {
  if (section === "manifest") return store.manifestSchema ?? {};
  return GAMES.map((game) => store.schemas[game]?.[section]).find(Boolean) ?? {};
}

/** @param {string} section */
export function sectionName(section) {
  return section === "verbs" ? t().verbs : labelled(section, sectionSchema(section)["x-label"]);
}

/** @param {string} section @param {string} id */
function entrySchema(section, id) {
  const root = sectionSchema(section);
  return section === "economy" ? resolve(memberOf(root, id), root) : root;
}

/** The field that a fault is about. @param {Place} place @param {Path} path the fault's, inside the entry */
export function faultyField(place, path) {
  return fullPath(entrySchema(place.section, place.id), sectionSchema(place.section), entryAt(place), path);
}

/** @param {{section: string, id: string}} entry @param {Path} path */
export function fieldName({ section, id }, path) {
  const root = sectionSchema(section);
  let schema = entrySchema(section, id);
  const names = path.map((key) => {
    const parent = schema;
    schema = resolve(memberOf(parent, key), root);
    if (typeof key === "number") return key + 1;
    const named = GAMES.map((game) => store.content[game].entries[parent["x-names"]]?.[key]?.name).find(Boolean);
    if (!named || !parent.additionalProperties) return keyName(parent, key);
    return typeof named === "object" ? labelled(key, named) : String(named);
  });
  return names.join(" › ");
}
