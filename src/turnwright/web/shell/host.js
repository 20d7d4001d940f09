// What stands behind the pages: a server, or a published site that plays in the browser.

import { site } from "../engine/site.js";
import { topFolder } from "./addresses.js";

export const isPublished = site.name !== null;
/** `keepsGames` turns false if the browser refuses a published site its storage. */
export const host = { keepsGames: true };

/**
 * The name of a database, a key or a channel, which other sites on this host must not share.
 * A game is known by its name, since a portal gives each upload a new folder. One with none is known by its folder.
 * @param {string} what
 */
export function ownName(what) {
  if (!isPublished) return `turnwright.${what}`;
  return `turnwright ${site.name ? encodeURIComponent(site.name) : topFolder()} ${what}`;
}
