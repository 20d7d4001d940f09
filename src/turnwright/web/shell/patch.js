// Makes the elements on the page look like newly built ones, while keeping all that they can.

import { declared, isLasting, listen, standsFor } from "./elements.js";
import { keepEntry } from "./entries.js";

/**
 * @param {Element} parent
 * @param {Node[]} fresh
 */
export function patchChildren(parent, fresh) {
  const old = childrenOf(parent);
  // Most children keep their places, and need no search for their twins.
  if (old.length === fresh.length && old.every((node, at) => staysPut(node, fresh[at], old.length === 1))) {
    old.forEach((node, at) => isLasting(node) || patch(node, fresh[at]));
    return;
  }
  const twins = pair(old, fresh);
  const wanted = fresh.map((node) => {
    const twin = twins.get(node);
    return twin ? patch(twin, node) : adopt(node);
  });
  const staying = new Set(wanted);
  for (const node of childrenOf(parent)) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    // Moving an element would end its typing, so the others move around the one with the focus.
    const stays = node === next || (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Several times as quick as a copy of `childNodes`. @param {Node} parent */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {Element} parent */
function elementsIn(parent) {
  const children = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

/** @param {Node} old @param {Node} fresh @param {boolean} isAlone */
function staysPut(old, fresh, isAlone) {
  if (isLasting(old)) return old === standsFor(fresh);
  const name = likeness(old);
  return name !== null && name === likeness(fresh) && (isAlone || keyHeld(old) === keyHeld(fresh));
}

/**
 * Each fresh node's twin among the old ones. Of several that are alike, the first choice is the
 * one that holds the same keyed element, so that a row follows its field. The rest pair in order.
 * @param {Node[]} old
 * @param {Node[]} fresh
 */
function pair(old, fresh) {
  /** @type {Map<Node, Node>} */
  const twins = new Map();
  const free = new Set(old);
  for (const nameOf of [withKeyHeld, likeness]) {
    /** @type {Map<string | null, Node[]>} */
    const waiting = new Map();
    for (const node of [...free].reverse()) {
      const name = nameOf(node);
      if (name && !waiting.get(name)?.push(node)) waiting.set(name, [node]);
    }
    for (const node of fresh) {
      const twin = !twins.has(node) && waiting.get(nameOf(node))?.pop();
      if (!twin) continue;
      twins.set(node, twin);
      free.delete(twin);
    }
  }
  return twins;
}

/**
 * What twins have in common. Null for a node that has no twin but itself.
 * @param {Node} node
 */
function likeness(node) {
  const attributes = declared.get(node);
  if (!attributes) return node instanceof Element ? null : node.nodeName;
  if (isLasting(node)) return null;
  const { localName } = /** @type {Element} */ (node);
  const tag = localName === "input" ? `input ${attributes.type ?? "text"}` : localName;
  const key = attributes["data-key"] ?? attributes.id;
  if (key !== undefined) return `${tag} #${key}`;
  const kind = String((Array.isArray(attributes.class) ? attributes.class[0] : attributes.class) || "").split(" ")[0];
  // A button must not turn into another under the finger.
  return `${tag} .${kind} ${tag === "button" ? (attributes["aria-label"] ?? node.textContent) : ""}`;
}

/** @param {Node} node */
function keyHeld(node) {
  return (node instanceof Element && node.querySelector("[data-key]")?.getAttribute("data-key")) || null;
}

/** @param {Node} node */
function withKeyHeld(node) {
  const key = keyHeld(node);
  const name = key && likeness(node);
  return name ? `${name} > ${key}` : null;
}

/**
 * Readies a node that has no twin for the page.
 * @param {Node} node
 */
function adopt(node) {
  if (node instanceof Element && !node.isConnected) {
    for (const standIn of node.querySelectorAll("template")) standIn.replaceWith(standsFor(standIn));
  }
  return standsFor(node);
}

/**
 * @param {Node} live
 * @param {Node} fresh
 */
export function patch(live, fresh) {
  if (declared.has(live)) {
    const element = /** @type {HTMLElement | SVGElement} */ (live);
    const model = /** @type {typeof element} */ (fresh);
    if (element.isEqualNode(model)) patchUnseen(element, model);
    else {
      keepEntry(element, model, () => {
        patchAttributes(element, model);
        patchChildren(element, childrenOf(model));
      });
    }
  } else if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
  return live;
}

/**
 * Most of a redraw has the same markup as before. It may still have new handlers, entries and lasting elements.
 * @param {Element} live
 * @param {Element} fresh
 */
function patchUnseen(live, fresh) {
  keepEntry(live, fresh, () => {
    listen(live, declared.get(fresh) ?? {});
    if (!fresh.firstElementChild) return;
    const [old, models] = [elementsIn(live), elementsIn(fresh)];
    if (old.every(isPatchable) && models.every(isPatchable)) old.forEach((child, at) => patchUnseen(child, models[at]));
    else patchChildren(live, childrenOf(fresh));
  });
}

/** @param {Node} node */
function isPatchable(node) {
  return declared.has(node) && !isLasting(node);
}

/**
 * @param {HTMLElement | SVGElement} live
 * @param {HTMLElement | SVGElement} fresh
 */
function patchAttributes(live, fresh) {
  const before = declared.get(live) ?? {};
  const now = declared.get(fresh) ?? {};
  const names = fresh.getAttributeNames();
  for (const name in before) if (typeof before[name] !== "function" && !names.includes(name)) names.push(name);
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (name === "style") patchStyle(live.style, fresh.style);
    // A fold stays as the player left it, until the page changes its own mind.
    else if (name === "open" && Boolean(before.open) === Boolean(now.open)) continue;
    else if (value === null) live.removeAttribute(name);
    else if (value !== live.getAttribute(name)) live.setAttribute(name, value);
  }
  listen(live, now);
}

/**
 * @param {CSSStyleDeclaration} live
 * @param {CSSStyleDeclaration} fresh
 */
function patchStyle(live, fresh) {
  if (live.cssText === fresh.cssText) return;
  for (const name of new Set([...live, ...fresh])) live.setProperty(name, fresh.getPropertyValue(name));
}
