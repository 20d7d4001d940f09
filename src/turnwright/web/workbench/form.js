// One editor for every section, made from its JSON Schema. It shows what is set, and offers the rest.

import { h } from "../shell/dom.js";
import { button } from "../shell/ui.js";
import { choicesOf, named } from "./choices.js";
import { addMenu, input, picker, tool } from "./controls.js";
import { nextLevel, partsOf, SHOWN_INSIDE } from "./layout.js";
import { blank, contract, expand, memberOf, resolve, shortKey } from "./schema.js";
import { t } from "./strings.js";
import { keyChoices, keyName, labelled, sectionSchema, wordChoices } from "./words.js";

/** @import { Choice, Entries, Path } from "./choices.js" */
/** @import { Schema } from "./schema.js" */
/**
 * @typedef {object} Form
 * @property {Schema} root
 * @property {Entries} entries
 * @property {string[]} shown the entry's keys that are shown even when not set
 * @property {Record<string, number> | null} terms a recipe's own; null in other sections
 * @property {boolean} hasTarget whether the recipe names its target
 * @property {(term: string) => void} addTerm
 * @property {() => void} redraw
 */
/** @typedef {{schema: Schema, value: any, path: Path, name: string, set: (value: any) => void, parent?: any}} Slot */

/** @param {Form} form @param {Slot} unresolved @returns {HTMLElement} */
export function field(form, unresolved) {
  const slot = { ...unresolved, schema: resolve(unresolved.schema, form.root) };
  const { schema, value, path, name, set } = slot;
  if (schema.type === "array") return list(form, slot);
  if (schema.model === "StepModel") return step(form, slot);
  if (schema.model === "TargetModel" && value === undefined && slot.parent.kind !== "active") {
    // Whom it then aims at depends on its moment and its steps. The card says.
    return picker([...path, "side"], name, wordChoices(resolve(schema.properties.side, form.root)), t().unstatedTarget, reshape(form, set));
  }
  if (schema.properties && !schema.additionalProperties) return record(form, slot);
  if (schema.type === "object") return mapping(form, slot);
  if (schema.format === "term") return term(form, slot);
  const choices = choicesOf(form.entries, schema);
  if (choices) return picker(path, name, choices, value ?? schema.default, reshape(form, set));
  return input(path, name, schema.type ?? (typeof value), value ?? schema.default, set);
}

/** For changes after which other fields may differ. @param {Form} form @param {(value: any) => void} change */
function reshape(form, change) {
  return (/** @type {any} */ value = undefined) => {
    change(value);
    form.redraw();
  };
}

/** @param {Path} path @param {string} name @param {HTMLElement} control @param {(() => void) | false} remove */
function row(path, name, control, remove) {
  return h(
    "div",
    { class: "row", "data-path": path.join(".") },
    name && h("span", { class: "name" }, name),
    control,
    remove && tool(path, "×", t().removeField(name), remove),
  );
}

/** A mapping's working copy, and the way to change one key of it. @param {Slot} slot */
function opened({ schema, value, set }) {
  const data = expand(schema, value);
  const put = (/** @type {string} */ key, /** @type {unknown} */ member) => {
    data[key] = member;
    set(contract(schema, { ...data }));
  };
  const drop = (/** @type {string} */ key) => {
    delete data[key];
    set(contract(schema, { ...data }));
  };
  return { data, put, drop };
}

/** @param {Form} form @param {Slot} slot */
function record(form, slot) {
  const { schema, path } = slot;
  const { data, put, drop } = opened(slot);
  const keys = Object.keys(schema.properties);
  const short = shortKey(schema);
  const shown = path.length ? (SHOWN_INSIDE[schema.model] ?? []) : form.shown;
  const parts = partsOf(schema);
  const choosable = parts.filter((part) => part.length > 1).flat();
  /** @type {string[]} */
  const fixed = [...shown, ...(schema.required ?? [])];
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
    const set = (/** @type {unknown} */ member) => put(key, member);
    const control = field(form, { schema: memberOf(schema, key), value: data[key], path: here, name, set, parent: data });
    const bare = key === short && ["id", "name", "steps"].includes(key);
    return row(here, bare ? "" : name, control, !fixed.includes(key) && reshape(form, () => drop(key)));
  });
  const unset = keys.filter((key) => !(key in data) && !fixed.includes(key) && !choosable.includes(key));
  return h("div", { class: path.length ? "group" : "sheet" }, rows, addMenu(path, t().more, keyChoices(schema, unset), add));
}

/** @param {Form} form @param {Slot} slot */
function mapping(form, slot) {
  const { path, parent } = slot;
  const { data, put, drop } = opened(slot);
  const members = resolve(memberOf(slot.schema, ""), form.root);
  // Free mappings under ids are changes to the entries that those name.
  const changes = members.additionalProperties === true && slot.schema["x-names"];
  const root = changes ? sectionSchema(changes) : form.root;
  const schema = changes ? { ...root, required: [] } : members;
  const choices = choicesOf(form.entries, slot.schema, parent);
  const rows = Object.entries(data).map(([key, value]) => {
    const name = choices?.find(([id]) => id === key)?.[1] ?? labelled(key);
    const set = (/** @type {unknown} */ member) => put(key, member);
    const control = field({ ...form, root }, { schema, value, path: [...path, key], name, set });
    return row([...path, key], name, control, reshape(form, () => drop(key)));
  });
  const add = reshape(form, (key) => {
    const inherited = form.entries.behaviors?.[parent?.id]?.terms?.[key];
    if (key && !(key in data)) put(key, inherited ?? blank(schema) ?? "");
  });
  const adder = choices
    ? addMenu(path, t().add, choices.filter(([id]) => !(id in data)), add)
    : h("input", { value: "", placeholder: t().newKey, "aria-label": t().newKey, onchange: (event) => add(event.target.value.trim()) });
  return h("div", { class: "group" }, rows, adder);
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
  const isStep = member.model === "StepModel";
  const choices = isStep ? keyChoices(member, Object.keys(member.properties)) : choicesOf(form.entries, member);
  const isLevel = member.model === "LevelModel";
  const fresh = () => (isLevel ? nextLevel(items) : (blank(member) ?? ""));
  const adder = choices
    ? addMenu(path, isStep ? t().addStep : t().add, choices, append)
    : button(`+ ${isLevel ? t().addLevel : t().add}`, () => append(fresh()), { class: "add", "data-key": [...path, "+"].join(".") });
  const full = items.length >= (schema.maxItems ?? Infinity);
  return h("div", { class: ["list", ordered && "ordered"] }, h("ol", {}, rows), !full && adder);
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
