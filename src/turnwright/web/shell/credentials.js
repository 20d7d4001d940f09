// Who is asking: the owner's or the player's token, and a game's ticket.

import { recall, remember } from "./storage.js";

const LINKS = ["owner", "player"];
const PLAYERS_KEY = "player.key";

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
  const [owner, player] = LINKS.map(recall);
  if (isKey(owner)) headers.set("X-Owner-Token", owner);
  if (isKey(player)) headers.set("X-Player-Token", `${player}.${playersKey()}`);
  // A token from a mangled link may hold letters that no header can.
  if (token) headers.set("Authorization", `Bearer ${token.replace(/[^!-~]/g, "?")}`);
  return headers;
}

/** That of the player's link, if this browser has opened one. */
export function playersToken() {
  const kept = recall("player");
  return isKey(kept) ? kept : null;
}

export function holdsOnlyPlayersLink() {
  const [owner, player] = LINKS.map(recall);
  return isKey(player) && !isKey(owner);
}

/** Tells this browser's games from those of the others who have the player's link. */
function playersKey() {
  const kept = recall(PLAYERS_KEY);
  if (isKey(kept) && kept.length === 32) return kept;
  const key = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join("");
  remember(PLAYERS_KEY, key);
  return key;
}

/**
 * @param {unknown} text
 * @returns {text is string}
 */
function isKey(text) {
  return typeof text === "string" && /^[\w-]+$/.test(text);
}

/**
 * Takes a link's token out of the address, where others could see it, and keeps it.
 * @param {string} name
 */
function keepToken(name) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has(name)) return false;
  // A link from a chat may have picked up a full stop.
  const token = fragment.get(name)?.match(/^[\w-]+/)?.[0];
  if (token) remember(name, token);
  fragment.delete(name);
  const address = new URL(location.href);
  address.hash = String(fragment);
  history.replaceState(null, "", address);
  return true;
}

LINKS.forEach(keepToken);
addEventListener("hashchange", () => LINKS.filter(keepToken).length > 0 && location.reload());
