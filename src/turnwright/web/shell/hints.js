// First-time lessons, and which of them the player has learned.

import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { t } from "./strings.js";

/**
 * A first-time lesson, to place beside what it explains. Null once it has been learned.
 * @param {string} id unique among all pages, such as `forest.move`
 * @param {string} lesson
 */
export function hintBubble(id, lesson) {
  if (isLearned(id)) return null;
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) => {
    markLearned(id);
    currentTarget.closest(".hint-bubble")?.remove();
  };
  return h(
    "aside",
    { class: "hint-bubble", role: "note" },
    h("p", {}, lesson),
    h("button", { type: "button", class: "button quiet", "data-key": `hint.${id}`, onclick }, t().gotIt),
  );
}

/** @param {string} id a hint's */
export function isLearned(id) {
  return Boolean(recall(`hint.${id}`));
}

/**
 * Retires a hint, for when the player has done what it teaches.
 * @param {string} id
 */
export function markLearned(id) {
  remember(`hint.${id}`, true);
}
