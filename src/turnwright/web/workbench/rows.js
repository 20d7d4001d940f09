// The rows of a mapping, whose values may be its own or inherited.

import { h } from "../shell/dom.js";
import { tool } from "./controls.js";
import { isMapping } from "./fields.js";
import { contract, expand } from "./schema.js";
import { t } from "./strings.js";

/** @import { Path } from "./choices.js" */
/** @import { Form, Slot } from "./form.js" */
/** @typedef {"inherited" | "overriding" | undefined} Origin */

/** For changes after which other fields may differ. @param {Form} form @param {(value: any) => void} change */
export function reshape(form, change) {
  return (/** @type {any} */ value = undefined) => {
    change(value);
    form.redraw();
  };
}

/** @param {Path} path @param {string} name @param {HTMLElement} control @param {(() => void) | false} remove @param {Origin} [origin] */
export function row(path, name, control, remove, origin) {
  const [sign, about] = origin ? ["↺", t().inheritAgain(name)] : ["×", t().removeField(name)];
  return h(
    "div",
    { class: ["row", origin], "data-path": path.join(".") },
    name && h("span", { class: "name" }, name),
    control,
    remove && origin !== "inherited" && tool(path, sign, about, remove),
  );
}

/** Lets an inherited member be removed, or shows that it is. @param {HTMLElement} member its row @param {Path} path @param {string} name @param {(() => void) | false} leaveOut */
export function withLeavingOut(member, path, name, leaveOut) {
  if (leaveOut) member.append(tool(path, "×", t().removeField(name), leaveOut));
  else member.classList.add("left-out");
  return member;
}

/** Most of what a ruleset inherits is left alone, so it starts out of the way. @param {HTMLElement} control @param {Origin} origin */
export function folded(control, origin) {
  return h("details", { open: origin === "overriding" }, h("summary", {}, origin === "inherited" ? t().inherited : t().overriding), control);
}

/** A mapping's working copy, what lies `below` it, and the ways to change one key. @param {Form} form @param {Slot} slot */
export function opened(form, { schema, value, inherited, set, unset }) {
  const merges = isMapping(inherited);
  const below = expand(schema, merges ? inherited : undefined);
  // Words need both languages, so typing in one must not leave the other out.
  const start = inherited ?? (schema.model === "Name" ? schema.default : undefined);
  const data = expand(schema, value ?? (merges ? undefined : start));
  const put = (/** @type {string} */ key, /** @type {unknown} */ member) => {
    const wasInherited = key in below && !(key in data);
    data[key] = member;
    set(contract(schema, { ...data }));
    if (wasInherited) form.redraw();
  };
  const drop = (/** @type {string} */ key) => {
    delete data[key];
    if (merges && unset && !Object.keys(data).length) unset();
    else set(contract(schema, { ...data }));
  };
  /** @type {(key: string) => Origin} */
  const originOf = (key) => (key in below ? (key in data ? "overriding" : "inherited") : undefined);
  /** The part of a slot that holds one key's value. @param {string} key */
  const held = (key) => ({ value: data[key], inherited: below[key], set: (/** @type {unknown} */ member) => put(key, member), unset: () => drop(key) });
  return { data, below, put, drop, originOf, held };
}
