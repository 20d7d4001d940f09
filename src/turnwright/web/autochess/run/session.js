// One run on the server. The browser keeps its ticket, so that a reload finds it again.

import { api, ApiError, isGone } from "../../shell/api.js";
import { isTicket, linkFields } from "../../shell/credentials.js";
import { holdTicket } from "../../shell/held.js";
import { untilAnswered } from "../../shell/retry.js";
import { recall, remember } from "../../shell/storage.js";

/** @import { Catalog } from "../types.js" */
/** @import { Command, RunView } from "./types.js" */
/** @typedef {{id: string, token: string, watched: number}} Ticket `watched` counts battles */

const KEY = "autochess.run";
// After this the player is asked whether to wait for a battle any longer.
const RECORD_PATIENCE_MS = 5000;

export class Session {
  /** @type {Catalog | undefined} */
  #catalog;

  /**
   * @param {Ticket} ticket
   * @param {RunView} view
   */
  constructor(ticket, view) {
    holdTicket("run", ticket);
    this.ticket = ticket;
    this.view = view;
  }

  /**
   * @param {string} difficulty
   * @param {string | null} seed
   */
  static async start(difficulty, seed) {
    return Session.begun(await api("POST /autochess/runs", { body: { difficulty, seed } }));
  }

  /** @param {{id: string, token: string}} made the ticket of a new run */
  static async begun(made) {
    const ticket = { ...made, watched: 0 };
    remember(KEY, ticket);
    return new Session(ticket, await viewOf(ticket));
  }

  /** The run that a link such as `#run=ID&token=TOKEN` names. Null if the address names none. */
  static async fromLink() {
    const { run: id, token = "" } = linkFields();
    if (!id) return null;
    const session = await Session.take({ id, token });
    history.replaceState(null, "", location.pathname);
    return session;
  }

  /**
   * Makes an earlier run the browser's latest.
   * @param {{id: string, token: string}} earlier
   */
  static async take({ id, token }) {
    const ticket = { id, token, watched: 0 };
    const session = new Session(ticket, await viewOf(ticket));
    const held = keptTicket();
    ticket.watched = held?.id === id ? held.watched : session.view.results.length;
    remember(KEY, ticket);
    return session;
  }

  /**
   * The browser's latest run, as it stands now. Null if it holds none.
   * @param {Session | null} open this tab's, whose catalog need not come again
   */
  static async resume(open) {
    const ticket = keptTicket() ?? open?.ticket;
    if (!ticket) return null;
    try {
      const session = new Session(ticket, await viewOf(ticket));
      if (open?.ticket.id === ticket.id) session.#catalog = open.#catalog;
      return session;
    } catch (error) {
      if (isGone(error) && keptTicket()?.id === ticket.id) remember(KEY, null);
      throw error;
    }
  }

  /** The content that the run began with, which the server's may no longer be. Its pieces' lists are left empty. */
  async catalog() {
    return (this.#catalog ??= await untilAnswered(() => api("GET /autochess/cards/{id}", about(this.ticket))));
  }

  /** Whether the browser has moved on to another run, in another tab. */
  get isSuperseded() {
    const kept = keptTicket();
    return kept !== null && kept.id !== this.ticket.id;
  }

  /** The latest day, if its battle has been fought and not yet seen through. */
  get unwatchedDay() {
    const fought = this.view.results.length;
    return fought > this.ticket.watched ? fought : null;
  }

  /** The day as the player knows it, which gives away no battle. Null once they have seen the end. */
  get dayReached() {
    return this.unwatchedDay ?? (this.view.over ? null : this.view.day);
  }

  get seenResults() {
    return this.view.results.slice(0, this.unwatchedDay === null ? undefined : -1);
  }

  markWatched() {
    this.ticket.watched = this.view.results.length;
    const kept = keptTicket();
    // An old tab must not take the browser back, to another run or to an earlier day.
    if (!kept || (kept.id === this.ticket.id && kept.watched < this.ticket.watched)) remember(KEY, this.ticket);
  }

  /**
   * @param {Command} command
   * @param {(coming: RunView) => Promise<void>} prelude is played out while the old view still stands
   */
  async send(command, prelude) {
    try {
      const body = { version: this.view.version, command };
      // If only the answer was lost, the version tells the server that it has done this already.
      const coming = await untilAnswered(() => api("POST /autochess/runs/{id}/commands", { ...about(this.ticket), body }));
      await prelude(coming);
      this.view = coming;
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale_version") {
        this.view = await viewOf(this.ticket);
      }
      throw error;
    }
  }

  /**
   * Whether some legal command has all of these fields.
   * @param {Partial<Command>} wish
   */
  allows(wish) {
    const fields = Object.entries(wish);
    /** @type {Record<string, unknown>[]} */
    const commands = this.view.legal;
    return commands.some((legal) => fields.every(([key, value]) => legal[key] === value));
  }

  /** @param {number} day */
  record(day) {
    const { id, token } = this.ticket;
    const ask = () => api("GET /autochess/runs/{id}/battles/{day}", { path: { id, day }, token });
    return untilAnswered(ask, AbortSignal.timeout(RECORD_PATIENCE_MS));
  }
}

/**
 * How to ask about a fought day's battle.
 * @param {{id: string, token: string}} ticket
 * @param {number} day
 * @returns {import("../battle/player.js").Questions}
 */
export function questionsAboutDay({ id, token }, day) {
  const about = { path: { id, day }, token };
  return {
    preview: (body) => api("POST /autochess/runs/{id}/battles/{day}/previews", { ...about, body }),
    debrief: () => api("GET /autochess/runs/{id}/battles/{day}/debrief", about),
  };
}

/**
 * How to ask about the coming battle. A run keeps the content that it began with.
 * @param {Ticket} ticket
 * @returns {{odds: typeof import("../parts/forecast.js").askOdds, preview: typeof import("../parts/forecast.js").askPreview}}
 */
export function questionsAboutCamp(ticket) {
  return {
    odds: (body) => api("POST /autochess/runs/{id}/odds", { ...about(ticket), body }),
    preview: (body) => api("POST /autochess/runs/{id}/previews", { ...about(ticket), body }),
  };
}

/** @returns {Ticket | null} */
function keptTicket() {
  const kept = recall(KEY);
  if (!isTicket(kept)) return null;
  const watched = "watched" in kept && Number(kept.watched);
  return { id: kept.id, token: kept.token, watched: Math.max(0, watched || 0) };
}

/** @param {Ticket} ticket */
function about({ id, token }) {
  return { path: { id }, token };
}

/** @param {Ticket} ticket */
function viewOf(ticket) {
  return untilAnswered(() => api("GET /autochess/runs/{id}", about(ticket)));
}
