// The components that every page shares. Their looks are in components.css.

import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { language, say, setLanguage } from "./i18n.js";
import { homeAddress, identity, onlyGame } from "./identity.js";
import { t } from "./strings.js";
import "./taps.js";
import "./turning.js";

/** @import { Attributes, Child } from "./dom.js" */

const TOAST_MS = 4500;

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes & {kind?: "primary" | "danger" | "quiet", shortcut?: string}} [options]
 *   `shortcut` only shows the key; the page listens for it
 */
export function button(label, onclick, { kind, shortcut, ...attributes } = {}) {
  return h(
    "button",
    { type: "button", class: ["button", kind], onclick: () => onclick(), ...attributes },
    label,
    shortcut && h("kbd", { "aria-hidden": true }, shortcut.replace("Shift+", "⇧")),
  );
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function panel(title, ...children) {
  return h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), ...children);
}

export function languageSwitch() {
  const other = language() === "zh" ? "en" : "zh";
  return button(t().otherLanguage, () => setLanguage(other), {
    kind: "quiet",
    lang: other,
    "data-key": "language",
  });
}

export function homeName() {
  return onlyGame ? t().frontPage : t().home;
}

/**
 * A game's header: the way home, its name, its own controls, and the language switch.
 * @param {string} title
 * @param {...Child} controls
 */
export function topBar(title, ...controls) {
  document.title = [...new Set([title, say(identity.title)])].join(" · ");
  return h(
    "header",
    { class: "top-bar" },
    h("a", { class: "button quiet", href: homeAddress(), "aria-label": homeName(), title: homeName() }, "←"),
    h("h1", {}, title),
    ...controls,
    languageSwitch(),
  );
}

/**
 * Opens a modal dialog. Escape closes it, and so does any of its actions.
 * @param {string} title
 * @param {Child} body
 * @param {HTMLElement[]} [actions] buttons to show after "Close"
 */
export function dialog(title, body, actions = []) {
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { class: "panel", "aria-label": title, onclose: () => box.remove() },
    h("h2", {}, title),
    body,
    h("footer", { onclick: () => box.close() }, button(t().close, () => box.close()), actions),
  );
  document.body.append(box);
  box.showModal();
  // Focusing the first button scrolls a long dialog to its end.
  box.scrollTop = 0;
  return box;
}

/**
 * Shows a passing message, in place of the last one.
 * @param {string} message
 * @param {"info" | "error"} [kind]
 */
export function toast(message, kind = "info") {
  document.querySelector("body > .toast")?.remove();
  const note = h("p", { class: ["toast", kind], role: "alert" }, message);
  document.body.append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For when the player tries again: the last refusal would seem to be about the new command. */
export function hideError() {
  document.querySelector("body > .toast.error")?.remove();
}

/**
 * Tells the player why a request failed. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function showError(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(say(error.text), "error");
}
