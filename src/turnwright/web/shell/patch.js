// Makes the elements on the page look like newly built ones, while keeping all that they can.

import { declared, isLasting, listen, standsFor } from "./elements.js";
import { keepEntry } from "./entries.js";

/**
 * @param {Element} parent
 * @param {Node[]} fresh
 */
export function patchChildren(parent, fresh) {
  // Most elements are empty or hold one node, which needs no search for its twin.
  const only = parent.firstChild;
  if (!only && !fresh.length) return;
  if (only && !only.nextSibling && fresh.length === 1 && areAlike(only, fresh[0])) {
    patch(only, fresh[0]);
    return;
  }
  const twins = pair([...parent.childNodes], fresh);
  const wanted = fresh.map((node) => {
    const twin = twins.get(node);
    return twin ? patch(twin, node) : adopt(node);
  });
  const staying = new Set(wanted);
  for (const old of [...parent.childNodes]) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    // Moving an element would end its typing, so the others move around the one with the focus.
    const stays = node === next || (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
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
  if (!(node instanceof Element)) return node.nodeName;
  const attributes = declared.get(node);
  if (!attributes || isLasting(node)) return null;
  const tag = node instanceof HTMLInputElement ? `input ${node.type}` : node.localName;
  const key = attributes["data-key"] ?? attributes.id;
  if (key !== undefined) return `${tag} #${key}`;
  const [kind] = String([attributes.class].flat()[0] || "").split(" ");
  // A button must not turn into another under the finger.
  return `${tag} .${kind} ${tag === "button" ? (node.ariaLabel ?? node.textContent) : ""}`;
}

/** @param {Node} old @param {Node} fresh */
function areAlike(old, fresh) {
  const name = likeness(old);
  return name !== null && name === likeness(fresh);
}

/** @param {Node} node */
function withKeyHeld(node) {
  const held = node instanceof Element && node.querySelector("[data-key]");
  const name = held && likeness(node);
  return held && name ? `${name} > ${held.getAttribute("data-key")}` : null;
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
function patch(live, fresh) {
  if (live instanceof HTMLElement || live instanceof SVGElement) {
    const model = /** @type {typeof live} */ (fresh);
    keepEntry(live, model, () => {
      patchAttributes(live, model);
      patchChildren(live, [...model.childNodes]);
    });
  } else if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
  return live;
}

/**
 * @param {HTMLElement | SVGElement} live
 * @param {HTMLElement | SVGElement} fresh
 */
function patchAttributes(live, fresh) {
  const [before, now] = [declared.get(live) ?? {}, declared.get(fresh) ?? {}];
  for (const name of new Set([...Object.keys(before), ...fresh.getAttributeNames()])) {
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
