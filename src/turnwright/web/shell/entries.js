// What a redraw does to a field: it shows what the page says, unless the page has yet to hear of an entry.

import { declared } from "./elements.js";

const FIELDS = new Set(["input", "select", "textarea"]);
/** @type {WeakSet<EventTarget>} */
const unheard = new WeakSet();

/** @param {Event} event */
function note(event) {
  const field = event.target;
  if (!field) return;
  const { oninput, onchange } = declared.get(field) ?? {};
  const composing = event instanceof InputEvent && event.isComposing;
  if (!composing && (oninput || (onchange && event.type === "change"))) unheard.delete(field);
  else unheard.add(field);
}

for (const type of ["input", "change", "compositionend"]) addEventListener(type, note, true);

/**
 * @param {Element} live
 * @param {Element} fresh its model
 * @param {() => void} patch changes all else
 */
export function keepEntry(live, fresh, patch) {
  if (!FIELDS.has(live.localName)) return patch();
  const source = unheard.has(live) ? live : fresh;
  if (live instanceof HTMLSelectElement) {
    const { value } = /** @type {HTMLSelectElement} */ (source);
    patch();
    if (live.value !== value) live.value = value;
  } else if (live instanceof HTMLInputElement) {
    const { value, checked } = /** @type {HTMLInputElement} */ (source);
    patch();
    live.checked = checked;
    // Even the same text would move the caret, and end a composition.
    if ("value" in (declared.get(fresh) ?? {}) && live.value !== value) live.value = value;
  } else if (live instanceof HTMLTextAreaElement && "value" in (declared.get(fresh) ?? {})) {
    const { value } = /** @type {HTMLTextAreaElement} */ (source);
    patch();
    if (live.value !== value) live.value = value;
  } else patch();
}
