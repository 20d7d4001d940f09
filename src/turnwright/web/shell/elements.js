// What is known of an element beyond the DOM: how it was declared, and whether it lasts.

/** @import { Attributes } from "./dom.js" */

/** The attributes that an element was last drawn with. @type {WeakMap<EventTarget, Attributes>} */
export const declared = new WeakMap();
/** @type {WeakSet<Node>} */
const lasters = new WeakSet();
/** @type {WeakMap<Node, Node>} */
const standIns = new WeakMap();

/**
 * Makes these attributes' handlers the element's only ones.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function listen(element, attributes) {
  const before = declared.get(element);
  declared.set(element, attributes);
  for (const name in attributes) {
    if (typeof attributes[name] === "function" && typeof before?.[name] !== "function") element.addEventListener(name.slice("on".length), dispatch);
  }
}

/** @param {Event} event */
function dispatch(event) {
  const handler = event.currentTarget && declared.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof handler === "function") handler(event);
}

/**
 * Marks an element that code holds on to. A `render` around it puts this very element on the page,
 * and leaves its inside alone. Any other may serve only as the model for one that is there already.
 * @template {Element} Held
 * @param {Held} element
 */
export function lasting(element) {
  lasters.add(element);
  return element;
}

/** @param {Node} node */
export function isLasting(node) {
  return lasters.has(node);
}

/**
 * What to build a new parent with. Taking a lasting element off the page would lose its state.
 * @param {Node} node
 */
export function orStandIn(node) {
  if (!isLasting(node) || !node.isConnected) return node;
  const standIn = document.createElement("template");
  standIns.set(standIn, node);
  return standIn;
}

/** @param {Node} node */
export function standsFor(node) {
  return standIns.get(node) ?? node;
}
