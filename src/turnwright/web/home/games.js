// The games that the home page lists, and the links into them.

import { pageAddress } from "../shell/addresses.js";
import { api } from "../shell/api.js";
import { heldTickets } from "../shell/held.js";
import { isPublished } from "../shell/host.js";
import { isOffered } from "../shell/identity.js";
import { mayStartGames } from "../shell/visitor.js";

/** @typedef {import("../shell/routes.js").Models["SavedGame"]} Save */
/**
 * @typedef {object} Game
 * @property {Save} save
 * @property {{place: number, token: string}[]} seats those whose tickets this browser holds
 * @property {boolean} deletable
 */

/** @returns {Promise<Game[]>} the last played first */
export async function loadGames() {
  const tickets = heldTickets();
  const [managed, held] = await Promise.all([
    mayStartGames() ? api("GET /saves") : [],
    tickets.length > 0 ? api("POST /seats/held", { body: { tickets } }) : [],
  ]);
  /** @type {Map<string, Game>} */
  const games = new Map(managed.map((save) => [keyOf(save), { save, seats: [], deletable: true }]));
  for (const { game: save, seat } of held) {
    const game = games.get(keyOf(save)) ?? { save, seats: [], deletable: false };
    game.seats.push({ place: seat, token: save.token ?? "" });
    games.set(keyOf(save), game);
  }
  for (const { save, seats } of isPublished ? games.values() : []) {
    // A browser's own games are its player's, even if their tickets were not kept.
    if (seats.length === 0 && (save.players ?? []).length < 2) seats.push({ place: 0, token: save.token ?? "" });
  }
  const time = (/** @type {Game} */ { save }) => Date.parse(save.updated ?? "") || 0;
  return [...games.values()].filter(({ save }) => isOffered(gameOf(save))).sort((one, other) => time(other) - time(one));
}

/** @param {Save} save */
export function gameOf({ kind }) {
  return kind === "run" ? "autochess" : kind;
}

/** @param {Save} save */
export function keyOf({ kind, id }) {
  return `${kind}.${id}`;
}

/**
 * @param {Save} save
 * @param {string | null | undefined} token
 */
export function linkTo({ id, kind, over }, token) {
  const [save, key] = [encodeURIComponent(id), `token=${encodeURIComponent(token ?? "")}`];
  if (over) return pageAddress(`replay/#save=${save}&kind=${kind}&${key}`);
  return pageAddress(kind === "run" ? `autochess/#run=${save}&${key}` : `forest/#match=${save}&${key}`);
}
