// Which seat this tab plays, and the links that lead to seats.

import { isTicket, linkFields } from "../shell/credentials.js";
import { holdTicket } from "../shell/held.js";
import { reachableAddress } from "../shell/qr.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Invitation, Ticket } from "./types.js" */

const LAST_TICKET = "forest.ticket";
const INVITATIONS = "forest.invitations.";

/** The ticket in the address, if the page was opened by a link. */
export function linkedTicket() {
  const { match, token } = linkFields();
  // A link that was cut short or has picked up a full stop keeps what could be its own.
  const clean = (text = "") => text.match(/^[\w-]+/)?.[0] ?? "none";
  return match ? { id: clean(match), token: clean(token) } : null;
}

/**
 * The tab's own comes first, so that two tabs can hold two seats.
 * @returns {Ticket | null}
 */
export function keptTicket() {
  const ticket = history.state?.ticket ?? recall(LAST_TICKET);
  return isTicket(ticket) ? ticket : null;
}

/**
 * Also takes the link, with its token, out of the address bar.
 * @param {Ticket | null} ticket
 */
export function keepTicket(ticket) {
  if (ticket) holdTicket("forest", ticket);
  remember(LAST_TICKET, ticket);
  history.replaceState({ ticket }, "", location.pathname);
}

export function dropLink() {
  history.replaceState(history.state, "", location.pathname);
}

/** @param {Ticket} ticket */
export function linkTo({ id, token }) {
  return reachableAddress(`forest/#${new URLSearchParams({ match: id, token })}`);
}

/**
 * @param {Ticket} ticket the creator's
 * @param {Invitation[]} invitations
 */
export function keepInvitations({ token }, invitations) {
  remember(INVITATIONS + token, invitations);
}

/**
 * @param {Ticket} ticket
 * @returns {Invitation[]}
 */
export function invitationsOf({ token }) {
  const kept = recall(INVITATIONS + token);
  return Array.isArray(kept) ? kept.filter((each) => each?.name && each.token) : [];
}
