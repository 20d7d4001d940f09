// The player's connection to one match. It outlives a reload, and a server that goes away a while.

import { api, ApiError } from "../shell/api.js";
import { keepInvitations, keepTicket } from "./tickets.js";

/** @import { Command, NewMatch, Ticket, View } from "./types.js" */

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

export class Seat {
  offline = false;
  /** Called when the view or `offline` changes other than by `send`. */
  onChange = () => {};
  #viewedAt = performance.now();
  #leaving = new AbortController();
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /**
   * @param {Ticket} ticket
   * @param {View} view
   */
  constructor(ticket, view) {
    this.ticket = ticket;
    this.view = view;
  }

  /** @param {NewMatch} request */
  static async start(request) {
    const { invitations, ...ticket } = await api("POST /forest/matches", { body: request });
    if (invitations) keepInvitations(ticket, invitations);
    keepTicket(ticket);
    return Seat.take(ticket);
  }

  /** @param {Ticket} ticket */
  static async take(ticket) {
    const view = await api("GET /forest/matches/{id}", { path: { id: ticket.id }, token: ticket.token });
    keepTicket(ticket);
    return new Seat(ticket, view);
  }

  get #left() {
    return this.#leaving.signal.aborted;
  }

  /** Until a bot stands in, or null if no clock runs for this seat. */
  get secondsLeft() {
    const given = this.view.seconds_left;
    return given === null ? null : Math.max(0, given - (performance.now() - this.#viewedAt) / 1000);
  }

  /** Keeps the view fresh until the match is over, or the seat is left. */
  async follow() {
    if (this.view.players === 1 && this.view.seconds_left === null) return;
    while (!this.#left && !this.view.over) {
      const asked = this.view;
      // After a break it asks for the view at once, to learn that the server is back.
      const next = await this.#insist(() => this.#look(asked.events.length, this.offline ? undefined : asked.tag));
      await this.#sending;
      // A command's answer has come meanwhile, and there is no telling which is the later.
      if (this.view !== asked || this.#left) continue;
      this.#adopt(next);
      if (next.tag !== asked.tag) this.onChange();
    }
  }

  leave() {
    this.#leaving.abort();
    this.onChange = () => {};
  }

  record() {
    return api("GET /forest/matches/{id}/record", this.#about);
  }

  /** @param {Command} command */
  send(command) {
    const sent = this.#deliver(command);
    this.#sending = sent.catch(() => {});
    return sent;
  }

  /** @param {Command} command */
  async #deliver(command) {
    const { version, events } = this.view;
    let tries = 0;
    const post = () => {
      tries += 1;
      const [query, body] = [{ since: events.length }, { version, command }];
      return api("POST /forest/matches/{id}/commands", { ...this.#about, query, body });
    };
    try {
      this.#adopt(await this.#insist(post));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_version")) throw error;
      this.#adopt(await this.#insist(() => this.#look(events.length)));
      // On a later try, it was only the first one's answer that was lost.
      if (tries === 1 || this.view.missed > 0) throw error;
    }
  }

  /** @param {View} next with the events since this view's */
  #adopt(next) {
    this.view = { ...next, events: [...this.view.events, ...next.events] };
    this.#viewedAt = performance.now();
  }

  /**
   * Repeats a request until it is answered. Its `version` keeps a command from applying twice.
   * @param {() => Promise<View>} request
   */
  async #insist(request) {
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, SLOWEST_RETRY_MS)) {
      try {
        const answer = await request();
        this.#setOffline(false);
        return answer;
      } catch (error) {
        const unanswered = error instanceof ApiError && error.code === "unreachable";
        this.#setOffline(unanswered);
        if (!unanswered || this.#left) throw error;
      }
      await new Promise((go) => setTimeout(go, pause));
    }
  }

  /** @param {boolean} offline */
  #setOffline(offline) {
    if (offline === this.offline) return;
    this.offline = offline;
    this.onChange();
  }

  /**
   * @param {number} since how many events are known
   * @param {string} [seen] a view's tag, to wait for another
   */
  #look(since, seen) {
    return api("GET /forest/matches/{id}", { ...this.#about, query: { since, seen } });
  }

  get #about() {
    return { path: { id: this.ticket.id }, token: this.ticket.token, signal: this.#leaving.signal };
  }
}
