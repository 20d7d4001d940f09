// Who the server takes this browser for, so that a page offers only what it will be allowed.

import { api } from "./api.js";
import { holdsOnlyPlayersLink } from "./credentials.js";
import { host, isPublished } from "./host.js";

/** @typedef {import("./routes.js").Models["Visit"]} Visit */

/** @type {Visit} A guess, until the server has answered. */
export let visit = { role: isPublished || holdsOnlyPlayersLink() ? "player" : "owner", addresses: [], player_token: null };
/** @type {Promise<void> | null} */
let asking = isPublished ? Promise.resolve() : null;

/** Asks once, unless that fails. */
export function learnVisit() {
  return (asking ??= api("GET /access").then(
    (answer) => void (visit = answer),
    (error) => {
      asking = null;
      throw error;
    },
  ));
}

export function mayStartGames() {
  return visit.role !== "guest";
}

/** A save's state is trusted, so a server takes one only from its owner. */
export function mayAddSaves() {
  return isPublished ? host.keepsGames : mayDesign();
}

export function mayDesign() {
  return visit.role === "owner";
}
