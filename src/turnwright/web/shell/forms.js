// What fields and forms have in common.

import { ApiError } from "./api.js";
import { h, lasting } from "./dom.js";
import { say } from "./i18n.js";

/**
 * A form's button, handler and place for a refusal, which leaves the form as it was filled.
 * @param {string} label
 * @param {() => Promise<unknown>} send
 */
export function submission(label, send) {
  const submit = lasting(h("button", { class: "button primary", "data-key": "submit" }, label));
  const fault = lasting(h("p", { class: "fault", role: "alert" }));
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fault.textContent = say(error.text);
    } finally {
      submit.disabled = false;
    }
  }
  return { submit, fault, onsubmit };
}

/**
 * Selects a field's text, and tells whether it also reached the clipboard.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page that is served over a local network has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

/**
 * Whether each word of a search is in one of the texts, in either language.
 * @param {string} query
 * @param {(import("./i18n.js").Text | string | undefined)[]} texts
 */
export function matches(query, texts) {
  const fold = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const all = fold(texts.flatMap((text) => (text && typeof text === "object" ? [text.en, text.zh] : text)).join(" "));
  return fold(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
