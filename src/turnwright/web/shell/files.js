// Files that the player picks, and files that the page hands over.

import { h, lasting } from "./dom.js";
import { t } from "./strings.js";
import { toast } from "./ui.js";

const KEEP_LINK_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  // A sandboxed frame drops a download without a word.
  if (window.parent !== window) toast(t().downloadInFrame);
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MS);
}

/** @param {{name: string, base64: string}} file as the server sends one */
export function downloadSent({ name, base64 }) {
  const letters = atob(base64);
  download(name, new Blob([new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place))]));
}

/**
 * A hidden field, whose `click()` asks for a file.
 * @param {(file: File) => Promise<unknown>} take
 * @param {string} [accept]
 */
export function filePicker(take, accept) {
  /** @type {HTMLInputElement} */
  const picker = lasting(h("input", { type: "file", accept, hidden: true, onchange }));
  async function onchange() {
    if (picker.files?.[0]) await take(picker.files[0]);
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
  }
  return picker;
}

/**
 * Null if it cannot be read. Sent unread, such a file would look like a server that is away.
 * @param {Blob} file
 */
export function contentsOf(file) {
  return file.arrayBuffer().then((bytes) => new Blob([bytes]), () => null);
}
