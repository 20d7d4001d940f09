// Whose game this is. The server, or publishing, writes it into each page, so a worker cannot import this.

import { pageAddress } from "./addresses.js";
import { isPublished } from "./host.js";

/** @import { Text } from "./i18n.js" */
/** @typedef {"autochess" | "forest"} Game */
/**
 * As in packs/identity.py.
 * @typedef {object} Identity
 * @property {string} name
 * @property {string} version
 * @property {Text} title
 * @property {Text | null} tagline
 * @property {string | null} cover a picture's name
 * @property {Record<string, string>} colours
 * @property {Text | null} credits
 * @property {Game[]} games
 * @property {"shipped" | "none"} base
 */

const TURNWRIGHT = "Turnwright";

/** @type {Identity} */
export const identity = {
  name: "turnwright",
  version: "",
  title: { en: TURNWRIGHT, zh: TURNWRIGHT },
  tagline: null,
  cover: null,
  colours: {},
  credits: null,
  games: ["autochess", "forest"],
  base: "shipped",
  ...JSON.parse(document.querySelector('meta[name="identity"]')?.getAttribute("content") ?? "{}"),
};

export const hasOwnTitle = identity.title.en !== TURNWRIGHT;

/** The game that the front page leads straight to, if there is just one. */
export const onlyGame = identity.games.length === 1 ? identity.games[0] : null;

/** In the front page's address, it asks for the saves and tools in place of the only game. */
export const STAY = "#home";

export function homeAddress() {
  return pageAddress(onlyGame && !isPublished ? STAY : "");
}

/** @param {string} game */
export function isOffered(game) {
  return identity.games.some((offered) => offered === game);
}
