// Who the server takes this browser for, so that a page offers only what it will be allowed.

import { api, ApiError } from "./api.js";
import { holdsOnlyPlayersLink } from "./credentials.js";

/** @typedef {import("./routes.js").Models["Visit"]} Visit */

/** @type {Visit} A guess, until the server has answered. */
export let visit = { role: holdsOnlyPlayersLink() ? "player" : "owner", addresses: [], player_token: null };
/** @type {Promise<void> | null} */
let asking = null;

/** Asks once, unless that fails. */
export function learnVisit() {
  return (asking ??= api("GET /access").then(
    (answer) => void (visit = answer),
    (error) => {
      // A host without this route has no workbench either.
      if (error instanceof ApiError && error.code === "not_found") return void (visit = { ...visit, role: "player" });
      asking = null;
      throw error;
    },
  ));
}

export function mayStartGames() {
  return visit.role !== "guest";
}

export function mayDesign() {
  return visit.role === "owner";
}
