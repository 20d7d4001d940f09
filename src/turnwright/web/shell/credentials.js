// Who is asking: the owner's token, and a game's ticket.

import { recall, remember } from "./storage.js";

const OWNER_KEY = "owner";

/** The fields of the address's fragment, which is where links carry their tokens. */
export function linkFields() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * @param {any} kept
 * @returns {kept is {id: string, token: string}}
 */
export function isTicket(kept) {
  return isKey(kept?.id) && isKey(kept.token);
}

/** @param {string} [token] a game's */
export function credentials(token) {
  const headers = new Headers();
  const owner = recall(OWNER_KEY);
  if (isKey(owner)) headers.set("X-Owner-Token", owner);
  // A token from a mangled link may hold letters that no header can.
  if (token) headers.set("Authorization", `Bearer ${token.replace(/[^!-~]/g, "?")}`);
  return headers;
}

/**
 * @param {unknown} text
 * @returns {text is string}
 */
function isKey(text) {
  return typeof text === "string" && /^[\w-]+$/.test(text);
}

/** Takes the owner's token out of the address, where others could see it, and keeps it. */
function keepOwnerToken() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("owner");
  if (token === null) return false;
  if (isKey(token)) remember(OWNER_KEY, token);
  fragment.delete("owner");
  const address = new URL(location.href);
  address.hash = String(fragment);
  history.replaceState(null, "", address);
  return true;
}

keepOwnerToken();
addEventListener("hashchange", () => keepOwnerToken() && location.reload());
