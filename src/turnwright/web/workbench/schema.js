// Reads a JSON Schema for the editor, which always works on a value's longest form.

import { bare } from "../shell/maps.js";

/** @import { Path } from "./choices.js" */
/** @typedef {Record<string, any>} Schema */

/** What a list says of itself holds for its members, and what a mapping says for its short key. */
const HANDED_DOWN = ["x-names", "x-having", "x-choices", "x-groups", "x-options"];

/**
 * Follows references, and of several forms takes the fullest. `model` is the definition's name.
 * @param {Schema} schema
 * @param {Schema} root
 * @returns {Schema}
 */
export function resolve(schema, root) {
  const { $ref, anyOf, oneOf, ...own } = schema;
  if ($ref) {
    const model = $ref.split("/").at(-1);
    return { ...resolve(root.$defs[model], root), ...own, model };
  }
  /** @type {Schema[] | undefined} */
  const forms = (anyOf ?? oneOf)?.map((/** @type {Schema} */ form) => resolve(form, root));
  if (!forms) return "const" in own ? { ...own, enum: [own.const] } : own;
  const ofType = (/** @type {string} */ type) => forms.find((form) => form.type === type);
  return { ...(ofType("array") ?? ofType("object") ?? forms.find((form) => form.type !== "null")), ...own };
}

/** @param {Schema} schema @returns {string | undefined} the key whose value may stand alone */
export function shortKey(schema) {
  return schema["x-short"];
}

/** The schema, still to be resolved, of a list's member or a mapping's value. @param {Schema} schema @param {string | number} key @returns {Schema} */
export function memberOf(schema, key) {
  const handed = Object.fromEntries(Object.entries(schema).filter(([name]) => HANDED_DOWN.includes(name)));
  if (schema.type === "array") return { ...schema.items, ...handed };
  if (schema.additionalProperties) return { ...schema.additionalProperties };
  return { ...schema.properties?.[key], ...(key === shortKey(schema) && handed) };
}

/** @param {Schema} schema @param {unknown} value @returns {Record<string, any>} */
export function expand(schema, value) {
  if (!Array.isArray(value) && (typeof value === "object" || value === undefined)) return bare({ ...value });
  if (schema.model === "Name") return bare({ en: value, zh: value });
  const short = shortKey(schema);
  return bare(short ? { [short]: value } : {});
}

/** The shortest form, so that saved files read as if written by hand. @param {Schema} schema @param {object} value */
export function contract(schema, value) {
  const [first, ...others] = Object.entries(value);
  const stands = first && !others.length && first[0] === shortKey(schema) && (typeof first[1] === "string" || Array.isArray(first[1])) && first[1].length;
  return stands ? first[1] : value;
}

/**
 * A fault's path as the form has it, with the keys that shorthands leave out.
 * @param {Schema} unresolved
 * @param {Schema} root
 * @param {any} value
 * @param {Path} path
 * @returns {Path}
 */
export function fullPath(unresolved, root, value, path) {
  if (!path.length) return [];
  const schema = resolve(unresolved, root);
  const [first, short] = [path[0], shortKey(schema)];
  const isBareVerb = schema.model === "StepModel" && typeof value === "string";
  let key = first;
  if (isBareVerb) key = value;
  else if (schema.type === "array" && typeof first !== "number") key = 0;
  else if (short && typeof first === "number") key = short;
  const members = schema.type === "array" ? [value].flat() : expand(schema, value);
  const member = /** @type {Record<string, any>} */ (members)[key];
  return [key, ...fullPath(memberOf(schema, key), root, member, key === first ? path.slice(1) : path)];
}

/** What a newly added field holds. Words are left for the designer to choose. @param {Schema} schema @returns {any} */
export function blank(schema) {
  if (schema.type === "array") return [schema.default ?? []].flat();
  if (schema.type === "object") return {};
  if (schema.type === "boolean") return !schema.default;
  if (schema.type === "integer" || schema.type === "number") return schema.default ?? 1;
  return schema.enum?.length === 1 ? schema.enum[0] : (schema.default ?? undefined);
}
