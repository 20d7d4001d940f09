// The player's connection to one match. It outlives a reload, and a server that goes away a while.

import { api, ApiError } from "../shell/api.js";
import { untilAnswered } from "../shell/retry.js";
import { claimLine, hangUp, openLine, untilNextLook } from "./lines.js";
import { keepInvitations, keepTicket } from "./tickets.js";

/** @import { Command, NewMatch, Ticket, View } from "./types.js" */

export class Seat {
  /** Called when the view changes other than by `send`. */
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
    claimLine();
    while (!this.#left && !this.view.over) {
      const [asked, began] = [this.view, performance.now()];
      const next = await this.#news(asked);
      await this.#sending;
      // A command's answer has come meanwhile, and there is no telling which is the later.
      if (this.view !== asked || this.#left) continue;
      this.#adopt(next);
      if (next.tag !== asked.tag) this.onChange();
      else await untilNextLook(began);
    }
  }

  leave() {
    this.#leaving.abort();
    hangUp();
    this.onChange = () => {};
  }

  /** Ends the waiting room. */
  begin() {
    const query = { since: this.view.events.length };
    const post = () => api("POST /forest/matches/{id}/begin", { ...this.#about, query });
    return this.#sent(this.#insist(post).then((view) => this.#adopt(view)));
  }

  record() {
    return api("GET /forest/matches/{id}/record", this.#about);
  }

  /** @param {Command} command */
  send(command) {
    return this.#sent(this.#deliver(command));
  }

  /** @param {Promise<void>} request one that changes the view */
  #sent(request) {
    this.#sending = request.then(() => this.view.players > 1 && claimLine()).catch(() => {});
    return request;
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

  /** @param {() => Promise<View>} request */
  #insist(request) {
    return untilAnswered(request, this.#leaving.signal);
  }

  /**
   * The next view, or the present one if this tab may not wait for another.
   * @param {View} known
   */
  async #news({ events, tag }) {
    const signal = openLine();
    const query = { since: events.length, seen: tag };
    const waited = signal && (await api("GET /forest/matches/{id}", { ...this.#about, query, signal }).catch(() => null));
    // Whatever broke off the wait, a plain look tells how things stand.
    return waited ?? this.#insist(() => this.#look(events.length));
  }

  /** @param {number} since how many events are known */
  #look(since) {
    return api("GET /forest/matches/{id}", { ...this.#about, query: { since } });
  }

  get #about() {
    return { path: { id: this.ticket.id }, token: this.ticket.token, signal: this.#leaving.signal };
  }
}
