// The seats and runs that this browser has played, which the home page lets it continue.

import { isTicket } from "./credentials.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./routes.js").Models["HeldTicket"]} Held */

const KEY = "held";
const MOST = 500;

/** @returns {Held[]} the last played first */
export function heldTickets() {
  const kept = recall(KEY);
  // A browser that played before this list was kept has only each game's last ticket.
  const last = [asHeld("forest", recall("forest.ticket")), asHeld("run", recall("autochess.run"))];
  const all = Array.isArray(kept) ? kept.map((each) => asHeld(each?.kind, each)) : last;
  return all.filter((each) => each !== null).slice(0, MOST);
}

/**
 * @param {Held["kind"]} kind
 * @param {{id: string, token: string}} ticket
 */
export function holdTicket(kind, { id, token }) {
  remember(KEY, [{ kind, id, token }, ...heldTickets().filter((each) => each.id !== id || each.token !== token)]);
}

/** @param {{kind: Held["kind"], id: string}} game */
export function forgetTickets({ kind, id }) {
  remember(KEY, heldTickets().filter((each) => each.kind !== kind || each.id !== id));
}

/**
 * @param {unknown} kind
 * @param {unknown} ticket
 * @returns {Held | null}
 */
function asHeld(kind, ticket) {
  return (kind === "forest" || kind === "run") && isTicket(ticket) ? { kind, id: ticket.id, token: ticket.token } : null;
}
