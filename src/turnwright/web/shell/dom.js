// Builds elements. Strings only ever become text, never markup.

import { lasting, listen, orStandIn } from "./elements.js";
import { patchChildren } from "./patch.js";
import { giveUp, partsOf, unmarked } from "./picture-marks.js";

export { lasting };

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `onclick` and the like take a function, `style` takes CSS properties
 * (`{"--x": 3}`), and `class` a string or a list whose false entries are dropped.
 * `data-key` names an element, so that `render` knows it again and takes no other for it.
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | (string | false | null | undefined)[] | Record<string, string | number>
 *   | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Makes an element's children look like these. Those that are there already are patched, so focus,
 * scroll, folds, typed text and animations go on. A handler must therefore reach its element
 * through the event, unless that element is `lasting`, as `parent` is from now on.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  patchChildren(lasting(parent), nodes(children, parent));
  // An element that has another parent now was made anew.
  const heir = key && focused !== document.activeElement && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) {
    heir.focus({ preventScroll: true });
  }
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * Makes the page a game's screen, which never scrolls. The root gets a class of its own, since with
 * :has() on it every redraw would restyle it, and on a published site all that is in it.
 * @param {HTMLElement} app
 */
export function fillScreen(app, fills = true) {
  app.classList.toggle("screen", fills);
  document.documentElement.classList.toggle("filled", fills);
}

/** For motion made in scripts; the style sheet already stills CSS animations. */
export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined || typeof value === "function") continue;
    if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else if (typeof value === "object") setStyle(element, value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else element.setAttribute(name, unmarked(String(value)));
  }
  listen(element, attributes);
  eachLeaf(children, (leaf) => element.append(typeof leaf === "object" ? orStandIn(leaf) : written(String(leaf), element)));
  return element;
}

/**
 * The content security policy forbids `style` attributes, but not this.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} style
 */
function setStyle(element, style) {
  for (const name in style) element.style.setProperty(name, String(style[name]));
}

/** @param {Child[]} children @param {(leaf: Node | string | number) => unknown} take */
function eachLeaf(children, take) {
  for (const child of children) {
    if (Array.isArray(child)) eachLeaf(child, take);
    else if (child !== false && child !== null && child !== undefined) take(child);
  }
}

/** @param {Child[]} children @param {Element} parent */
function nodes(children, parent) {
  /** @type {Node[]} */
  const all = [];
  eachLeaf(children, (leaf) => {
    const made = typeof leaf === "object" ? leaf : written(String(leaf), parent);
    all.push(typeof made === "string" ? new Text(made) : made);
  });
  return all;
}

/** Words, with the pictures of their icons wherever one can stand. @param {string} text @param {Element} parent */
function written(text, parent) {
  const plain = unmarked(text);
  if (plain === text || parent instanceof SVGElement || parent instanceof HTMLOptionElement) return plain;
  const parts = partsOf(text).map((part) => (typeof part === "string" ? part : picture(part)));
  // One node, as the words were, or a grid would give each part a cell.
  return parts.length === 1 ? parts[0] : h("bdi", {}, parts);
}

/** @param {{icon: string, address: string}} part @returns {Node} */
function picture({ icon, address }) {
  const onerror = (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
    giveUp(address);
    currentTarget.replaceWith(icon);
  };
  return h("img", { class: "pictured", src: address, alt: icon, onerror });
}
