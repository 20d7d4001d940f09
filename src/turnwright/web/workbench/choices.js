// Which ids a field may name. Its schema gives the section, and the content gives the entries.

import { say } from "../shell/i18n.js";
import { iconOf } from "./pictures.js";
import { keyName, labelled, sectionSchema, wordChoices } from "./words.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {Record<string, Record<string, any>>} Entries by section, then id */
/** @typedef {(string | number)[]} Path */
/** @typedef {[value: string, name: string, group?: string]} Choice */

/** @param {string} id @param {any} entry @param {string} [section] */
export function nameOf(id, entry, section) {
  if (section === "economy") return keyName(sectionSchema(section), id);
  const name = entry?.name;
  return (typeof name === "string" ? name : name && say(name)) || labelled(id);
}

/** @param {Entries} entries @param {string} section @param {string[]} [ids] @returns {Choice[]} */
export function named(entries, section, ids = Object.keys(entries[section] ?? {})) {
  return ids.map((id) => {
    const entry = entries[section]?.[id];
    return [id, [nameOf(id, entry), iconOf(section, id, entry)].filter(Boolean).join(" ")];
  });
}

/**
 * The choices for a string, or for the keys of a mapping. Undefined if anything may be typed.
 * @param {Entries} entries
 * @param {Schema} schema
 * @param {any} [parent] the mapping that holds the field
 * @returns {Choice[] | undefined}
 */
export function choicesOf(entries, schema, parent) {
  if (schema["x-options"]) return schema["x-options"];
  if (schema.enum) return wordChoices(schema);
  const names = schema["x-names"];
  // Naming a family is enough to make it.
  if (!names || names === "families") return undefined;
  const recipe = names === "terms" && entries.behaviors[parent?.id ?? parent?.behavior];
  if (recipe) return named(entries, names, Object.keys(recipe.terms ?? {}));
  /** @type {[string, unknown[]][]} */
  const having = Object.entries(schema["x-having"] ?? {});
  const choices = [names].flat().flatMap((section) => {
    const held = entries[section] ?? {};
    return named(entries, section, Object.keys(held).filter((id) => having.every(([key, values]) => values.includes(held[id][key]))));
  });
  return [...wordChoices(schema), ...(names === "terms" ? choices : choices.sort((a, b) => a[1].localeCompare(b[1])))];
}
