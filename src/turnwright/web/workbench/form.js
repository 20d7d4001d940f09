// One editor for every section, made from its JSON Schema. It shows what is set, and offers the rest.

import { h } from "../shell/dom.js";
import { button } from "../shell/ui.js";
import { choicesOf, named } from "./choices.js";
import { addMenu, input, picker, tool } from "./controls.js";
import { isMapping, laidOver, same } from "./fields.js";
import { effectMenu, narrowed } from "./forest.js";
import { changesTo, undoing } from "./inheritance.js";
import { LONG_LISTS, NEXT, partsOf, SHOWN_INSIDE } from "./layout.js";
import { pictureField } from "./picture-field.js";
import { folded, opened, reshape, row, withLeavingOut } from "./rows.js";
import { blank, memberOf, resolve, shortKey } from "./schema.js";
import { t } from "./strings.js";
import { keyChoices, keyName, labelled, sectionSchema, wordChoices } from "./words.js";

/** @import { Choice, Entries, Path } from "./choices.js" */
/** @import { Schema } from "./schema.js" */
/**
 * @typedef {object} Form
 * @property {Schema} root
 * @property {Entries} entries
 * @property {string} section
 * @property {string} [id]
 * @property {any} entry
 * @property {string[]} shown the entry's keys that are shown even when not set
 * @property {Record<string, number> | null} terms a recipe's own; null in other sections
 * @property {boolean} hasTarget whether the recipe names its target
 * @property {(term: string) => void} addTerm
 * @property {() => void} redraw
 * @property {(slot: Slot) => HTMLElement | null} [special] a page's own control for a field
 */
/**
 * `inherited` holds where `value` says nothing, and `unset` goes back to it.
 * @typedef {{schema: Schema, value: any, path: Path, name: string, set: (value: any) => void, parent?: any, inherited?: any, unset?: () => void}} Slot
 */

/** @param {Form} form @param {Slot} unresolved @returns {HTMLElement} */
export function field(form, unresolved) {
  const slot = narrowed(form, { ...unresolved, schema: resolve(unresolved.schema, form.root) });
  const { schema, path, name, set } = slot;
  const special = form.special?.(slot);
  if (special) return special;
  const value = slot.value === undefined ? slot.inherited : slot.value;
  // A list replaces what it inherits, so a change to it starts from all of that.
  if (schema.type === "array") return list(form, { ...slot, value: value ?? schema.default });
  if (schema.model === "StepModel" && !schema["x-takes"]) return step(form, slot);
  if (schema.model === "TargetModel" && value === undefined && slot.parent.kind !== "active") {
    // Whom it then aims at depends on its moment and its steps. The card says.
    return picker([...path, "side"], name, wordChoices(resolve(schema.properties.side, form.root)), t().unstatedTarget, reshape(form, set));
  }
  if (schema.properties && !schema.additionalProperties) return record(form, slot);
  if (schema.type === "object") return mapping(form, slot);
  if (schema.format === "term") return term(form, slot);
  if (schema.format === "picture") return pictureField(form, slot);
  const choices = choicesOf(form.entries, schema);
  if (choices) return picker(path, name, choices, value ?? schema.default ?? unsetAs(path), reshape(form, set));
  return input(path, name, schema.type ?? (typeof value), value ?? schema.default, set);
}

/** What leaving out one of an entry's own keys means, where a form says so. @param {Path} path */
function unsetAs(path) {
  return path.length === 1 ? t().unsetAs[path[0]] : undefined;
}

/** @param {Form} form @param {Slot} slot */
function record(form, slot) {
  const { schema, path } = slot;
  const { data, below, put, drop, originOf, held } = opened(form, slot);
  const keys = Object.keys(schema.properties);
  const short = shortKey(schema);
  const shown = path.length ? (SHOWN_INSIDE[schema.model] ?? []) : form.shown;
  const parts = partsOf(schema);
  const choosable = parts.filter((part) => part.length > 1).flat();
  /** @type {string[]} */
  const fixed = [...shown, ...(schema.required ?? []), ...Object.keys(below)];
  // Many shorthands are one of several keys, so theirs gives way once another is set.
  const alone = Object.keys(data).every((key) => key === short);
  const optional = short && schema["x-may-be-empty"] && schema.properties[short].default === null;
  if (short && alone && !optional && !choosable.includes(short)) fixed.push(short);
  const missing = parts.filter((part) => !part.some((key) => key in data));
  const order = new Set([...shown, ...parts.flat(), short ?? "", ...keys]);
  const add = reshape(form, (key) => put(key, blank(resolve(schema.properties[key], form.root))));
  const rows = [...order].filter((key) => keys.includes(key)).map((key) => {
    const here = [...path, key];
    const part = missing.find((choices) => choices[0] === key && choices.length > 1);
    if (part) {
      const name = key === "to" ? t().target : key === "piece" ? t().ware : t().value;
      const inherited = key === "to" && form.hasTarget ? t().recipeTarget : undefined;
      return row(here, name, picker(here, name, keyChoices(schema, part), inherited, add), false);
    }
    if (!(key in data) && !fixed.includes(key)) return null;
    const name = keyName(schema, key);
    const control = field(form, { ...held(key), schema: memberOf(schema, key), path: here, name, parent: data });
    const bare = (key === short && ["id", "name", "steps"].includes(key)) || key === "do";
    const origin = originOf(key);
    // An inner mapping is inherited again through its own rows.
    const whole = !path.length || !isMapping(below[key]);
    const hasOwnTool = schema.properties[key].format === "picture" && !!data[key];
    const removable = (!fixed.includes(key) && !hasOwnTool) || (origin && whole) || (key in data && unsetAs(here));
    const folds = origin && typeof below[key] === "object" && (!path.length || LONG_LISTS.includes(key));
    return row(here, bare ? "" : name, folds ? folded(control, origin) : control, !!removable && reshape(form, () => drop(key)), origin);
  });
  const unset = keys.filter((key) => !(key in data) && !fixed.includes(key) && !choosable.includes(key));
  return h("div", { class: path.length ? "group" : "sheet" }, rows, addMenu(path, t().more, keyChoices(schema, unset), add));
}

/** @param {Form} form @param {Slot} slot */
function mapping(form, slot) {
  const { path, parent } = slot;
  const { data, below, put, drop, originOf, held } = opened(form, slot);
  const members = resolve(memberOf(slot.schema, ""), form.root);
  // Free mappings under ids are changes to the entries that those name.
  const changes = members.additionalProperties === true && slot.schema["x-names"];
  const root = changes ? sectionSchema(changes) : form.root;
  const schema = changes ? { ...root, required: [] } : members;
  const choices = choicesOf(form.entries, slot.schema, parent);
  const keys = Object.keys({ ...below, ...data });
  const rows = keys.map((key) => {
    const name = choices?.find(([id]) => id === key)?.[1] ?? labelled(key);
    const inherited = changes ? laidOver(changesTo(form.entries[changes][key]), below[key]) : below[key];
    const control = field({ ...form, root }, { ...held(key), inherited, schema, path: [...path, key], name });
    const [origin, remove] = [originOf(key), reshape(form, () => drop(key))];
    const shown = row([...path, key], name, control, remove, origin);
    if (!origin || !(changes || schema.minimum === 0)) return shown;
    const nothing = changes ? undoing(schema, root, form.entries[changes][key], below[key]) : 0;
    const isOut = same(laidOver(below[key], data[key]), nothing);
    return withLeavingOut(shown, [...path, key], name, !isOut && reshape(form, () => put(key, nothing)));
  });
  const add = reshape(form, (key) => {
    const inherited = form.entries.behaviors?.[parent?.id]?.terms?.[key];
    if (key && !keys.includes(key)) put(key, inherited ?? blank(schema) ?? "");
  });
  const adder = choices
    ? addMenu(path, t().add, choices.filter(([id]) => !keys.includes(id)), add)
    : h("input", { value: "", placeholder: t().newKey, "aria-label": t().newKey, onchange: (event) => add(event.target.value.trim()) });
  return h("div", { class: "group mapping" }, rows, adder);
}

/** @param {Form} form @param {Slot} slot */
function list(form, { schema, value, path, name, set }) {
  const items = [value ?? []].flat();
  const member = resolve(memberOf(schema, 0), form.root);
  const splice = (/** @type {number} */ at, /** @type {number} */ count, /** @type {unknown[]} */ ...added) => {
    items.splice(at, count, ...added);
    set([...items]);
  };
  const ordered = member.type === "object" || member.type === "array";
  const rows = items.map((item, at) => {
    const here = [...path, at];
    const swap = (/** @type {number} */ low) => reshape(form, () => splice(low, 2, items[low + 1], items[low]));
    const tools = h(
      "span",
      { class: "tools" },
      ordered && items.length > 1 && [
        tool(here, "↑", t().up, swap(at - 1), at === 0),
        tool(here, "↓", t().down, swap(at), at === items.length - 1),
      ],
      tool(here, "×", t().removeField(`${name} ${at + 1}`), reshape(form, () => splice(at, 1))),
    );
    const control = field(form, { schema: member, value: item, path: here, name, set: (next) => splice(at, 1, next) });
    return h("li", { "data-path": here.join(".") }, control, tools);
  });
  const append = reshape(form, (item) => splice(items.length, 0, item));
  const menu = effectMenu(form, member, path);
  const isStep = member.model === "StepModel";
  const choices = isStep ? keyChoices(member, Object.keys(member.properties)) : choicesOf(form.entries, member);
  const isLevel = member.model === "LevelModel";
  const fresh = () => NEXT[member.model]?.(items.at(-1)) ?? blank(member) ?? "";
  const adder = () => {
    if (menu) return addMenu(path, menu.label, menu.choices, (word) => append(menu.make(word)));
    if (choices) return addMenu(path, isStep ? t().addStep : t().add, choices, append);
    return button(`+ ${isLevel ? t().addLevel : t().add}`, () => append(fresh()), { class: "add", "data-key": [...path, "+"].join(".") });
  };
  const full = items.length >= (schema.maxItems ?? Infinity);
  return h("div", { class: ["list", ordered && "ordered"] }, h("ol", {}, rows), !full && adder());
}

/** @param {Form} form @param {Slot} slot */
function step(form, { schema, value, path, set }) {
  const [verb, args] = typeof value === "string" ? [value, {}] : Object.entries(value)[0];
  const name = keyName(schema, verb);
  const setArgs = (/** @type {any} */ next) => set(Object.keys(next).length ? { [verb]: next } : verb);
  const control = field(form, { schema: schema.properties[verb], value: args, path: [...path, verb], name, set: setArgs });
  control.prepend(h("strong", { class: "verb" }, name));
  return control;
}

/** Offers the recipe's own terms; choosing any other adds it to the recipe. @param {Form} form @param {Slot} slot */
function term(form, { schema, value, path, name, set }) {
  const own = Object.keys(form.terms ?? {});
  const spans = wordChoices(schema);
  const choose = reshape(form, (id) => {
    set(id);
    if (!own.includes(id) && !spans.some(([word]) => word === id)) form.addTerm(id);
  });
  /** @type {Choice[]} */
  const others = named(form.entries, "terms").filter(([id]) => !own.includes(id)).map(([id, label]) => [id, label, t().otherTerms]);
  return picker(path, name, [...spans, ...named(form.entries, "terms", own), ...others], value, choose);
}
