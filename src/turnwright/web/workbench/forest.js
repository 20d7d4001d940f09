// Narrows DarkForest's forms to what fits: a step's keys, an effect's moments, a goal's names.

import { bare } from "../shell/maps.js";
import { nameOf } from "./choices.js";
import { resolve } from "./schema.js";
import { t } from "./strings.js";
import { wordChoices } from "./words.js";

/** @import { Choice, Entries, Path } from "./choices.js" */
/** @import { Form, Slot } from "./form.js" */
/** @import { Schema } from "./schema.js" */

/** What holds the effects of each section. @type {Record<string, string>} */
const HOLDERS = { items: "item", statuses: "status", rooms: "room", traps: "trap", rulesets: "item" };

/** @param {Form} form @param {Slot} slot with its schema resolved @returns {Slot} */
export function narrowed(form, slot) {
  const { schema, value, path, set } = slot;
  if (schema["x-takes"]) {
    const keysOf = (/** @type {any} */ step) => {
      const { needs = [], may = [] } = schema["x-takes"][step?.do] ?? {};
      return { required: ["do", ...needs], all: ["do", ...needs, ...may] };
    };
    const { required, all } = keysOf(value);
    const properties = only(schema.properties, [...all, ...Object.keys(value ?? {})]);
    return { ...slot, schema: { ...schema, required, properties }, set: (step) => set(only(step, keysOf(step).all)) };
  }
  if (schema["x-whens"]) {
    const { once, ...always } = schema.properties;
    const properties = form.section === "rooms" || value?.once !== undefined ? { ...always, once } : always;
    return offering({ ...slot, schema: { ...schema, properties } }, { when: moments(form, schema, path) });
  }
  if (schema.model === "TemperModel") return offering(slot, { haunts: places(form.entries) });
  if (schema.model === "EndingModel") return offering(slot, { goals: goals(form) });
  if (schema.model !== "GoalModel") return slot;
  const [all, where] = [goals(form), places(form.entries)];
  const earlier = all.slice(0, all.findIndex(([id]) => id === path.at(-1)));
  return offering(slot, { after: earlier, at: where, visits: where, kills: quarry(form.entries) });
}

/**
 * The menu that adds an effect or a step to a list.
 * @param {Form} form @param {Schema} member @param {Path} path
 * @returns {{label: string, choices: Choice[], make: (word: string) => unknown} | undefined}
 */
export function effectMenu(form, member, path) {
  if (member["x-whens"]) return { label: t().addEffect, choices: moments(form, member, path), make: (when) => ({ when, steps: [] }) };
  if (!member["x-takes"]) return undefined;
  return { label: t().addStep, choices: wordChoices(resolve(member.properties.do, form.root)), make: (word) => ({ do: word }) };
}

/** @param {Record<string, any>} mapping @param {string[]} keys */
function only(mapping, keys) {
  return bare(Object.fromEntries(Object.entries(mapping).filter(([key]) => keys.includes(key))));
}

/** @param {Slot} slot @param {Record<string, Choice[]>} choices by key @returns {Slot} */
function offering(slot, choices) {
  const properties = { ...slot.schema.properties };
  for (const key in choices) properties[key] = { ...properties[key], "x-options": choices[key] };
  return { ...slot, schema: { ...slot.schema, properties } };
}

/** @param {Form} form @param {Schema} effect @param {Path} path */
function moments(form, effect, path) {
  const fitting = effect["x-whens"][path[0] === "countdown" ? "event" : HOLDERS[form.section]];
  return wordChoices(resolve(effect.properties.when, form.root)).filter(([word]) => fitting.includes(word));
}

/** @param {Form} form @returns {Choice[]} */
function goals({ entry }) {
  return Object.keys(entry.goals ?? {}).map((id) => [id, nameOf(id, undefined)]);
}

/** Those of every map and maze. @param {Entries} entries @returns {Choice[]} */
export function places(entries) {
  const drawn = Object.values(entries.maps ?? {}).flatMap((map) => Object.values(map.rooms ?? {}).map((room) => room?.place));
  const listed = Object.values(entries.rulesets ?? {}).flatMap((ruleset) => ruleset.match?.places ?? []);
  return [...new Set(["center", ...drawn, ...listed])].filter(Boolean).map((id) => [id, placeName(id)]);
}

/** @param {string} id */
export function placeName(id) {
  return id === "center" ? t().center : id;
}

/** @param {Entries} entries @returns {Choice[]} */
function quarry(entries) {
  const wanderers = Object.values(entries.rulesets).flatMap((ruleset) => ruleset.wanderers ?? []);
  const named = wanderers.filter(({ id }) => id).map((wanderer) => [wanderer.id, nameOf(wanderer.id, wanderer)]);
  return Object.entries({ ...t().quarry, ...Object.fromEntries(named) });
}
