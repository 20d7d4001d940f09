// The language follows the browser until the player chooses one.

import { recall, remember } from "./storage.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {import("./routes.js").Models["Text"]} Text Words as the server sends them. */

/** @type {(() => void)[]} */
const listeners = [];
let current = firstLanguage();
markDocument();

export function language() {
  return current;
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  remember("language", chosen);
  markDocument();
  for (const listener of listeners) listener();
}

/** @param {() => void} redraw */
export function onLanguageChange(redraw) {
  listeners.push(redraw);
}

/** @param {Text} text */
export function say(text) {
  return text[current];
}

/**
 * Makes a page's `t`, so that `t().play` is in the current language. An entry with slots is a
 * function. The type check fails unless both languages have the same entries.
 * @template Strings
 * @param {Strings} en
 * @param {NoInfer<Strings>} zh
 * @returns {() => Strings}
 */
export function defineStrings(en, zh) {
  return () => (current === "zh" ? zh : en);
}

/** @returns {Language} */
function firstLanguage() {
  const chosen = recall("language");
  if (chosen === "en" || chosen === "zh") return chosen;
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return preferred?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

function markDocument() {
  document.documentElement.lang = current === "zh" ? "zh-Hans" : "en";
}
