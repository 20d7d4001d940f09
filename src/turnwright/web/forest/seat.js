// The player's connection to one match. It outlives a reload.

import { api, ApiError } from "../shell/api.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Command, View } from "./types.js" */
/** @typedef {{id: string, token: string}} Ticket */

const SAVED_TICKET = "forest.ticket";

export class Seat {
  /**
   * @param {Ticket} ticket
   * @param {View} view
   */
  constructor(ticket, view) {
    this.ticket = ticket;
    this.view = view;
  }

  /** @param {{seed?: string, ruleset?: string}} request */
  static async start(request) {
    const ticket = await api("/forest/matches", { body: request });
    remember(SAVED_TICKET, ticket);
    return new Seat(ticket, await readView(ticket));
  }

  /** The match last played in this browser, or null if there was none. */
  static async resume() {
    const ticket = /** @type {Ticket | null} */ (recall(SAVED_TICKET));
    return ticket?.id ? new Seat(ticket, await readView(ticket)) : null;
  }

  static forget() {
    remember(SAVED_TICKET, null);
  }

  /** Whether the match needs someone else to act first. */
  get waiting() {
    return !this.view.over && this.view.legal.length === 0;
  }

  async refresh() {
    this.view = await readView(this.ticket);
  }

  /** @returns {Promise<import("./record.js").MatchRecord>} */
  record() {
    return api(`/forest/matches/${this.ticket.id}/record`, { token: this.ticket.token });
  }

  /** @param {Command} command */
  async send(command) {
    const { id, token } = this.ticket;
    const { version, events } = this.view;
    try {
      const path = `/forest/matches/${id}/commands?since=${events.length}`;
      const next = await api(path, { token, body: { version, command } });
      this.view = { ...next, events: [...events, ...next.events] };
    } catch (error) {
      // Another tab has played, or an answer was lost on the way.
      if (error instanceof ApiError && error.code === "stale_version") await this.refresh();
      throw error;
    }
  }
}

/**
 * @param {Ticket} ticket
 * @returns {Promise<View>}
 */
function readView({ id, token }) {
  return api(`/forest/matches/${id}`, { token });
}
