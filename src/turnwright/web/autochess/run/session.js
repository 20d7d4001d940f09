// One run on the server. The browser keeps its ticket, so that a reload finds it again.

import { api, ApiError, isGone } from "../../shell/api.js";
import { isTicket, linkFields } from "../../shell/credentials.js";
import { holdTicket } from "../../shell/held.js";
import { recall, remember } from "../../shell/storage.js";

/** @import { Catalog } from "../types.js" */
/** @import { Command, RunView } from "./types.js" */
/** @typedef {{id: string, token: string, watched: number}} Ticket `watched` counts battles */

const KEY = "autochess.run";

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
    const ticket = { ...(await api("POST /autochess/runs", { body: { difficulty, seed } })), watched: 0 };
    remember(KEY, ticket);
    return new Session(ticket, await viewOf(ticket));
  }

  /** The run that a link such as `#run=ID&token=TOKEN` names. Null if the address names none. */
  static async fromLink() {
    const { run: id, token = "" } = linkFields();
    if (!id) return null;
    const ticket = { id, token, watched: 0 };
    const session = new Session(ticket, await viewOf(ticket));
    history.replaceState(null, "", location.pathname);
    const held = keptTicket();
    ticket.watched = held?.id === id ? held.watched : session.view.results.length;
    remember(KEY, ticket);
    return session;
  }

  /** Null if the browser holds no run. */
  static async resume() {
    const ticket = keptTicket();
    if (!ticket) return null;
    try {
      return new Session(ticket, await viewOf(ticket));
    } catch (error) {
      if (isGone(error)) remember(KEY, null);
      throw error;
    }
  }

  /** The content that the run began with, which the server's may no longer be. */
  async catalog() {
    return (this.#catalog ??= await api("GET /autochess/runs/{id}/catalog", about(this.ticket)));
  }

  /** The latest day, if its battle has been fought and not yet seen through. */
  get unwatchedDay() {
    const fought = this.view.results.length;
    return fought > this.ticket.watched ? fought : null;
  }

  markWatched() {
    this.ticket.watched = this.view.results.length;
    remember(KEY, this.ticket);
  }

  /**
   * @param {Command} command
   * @param {(coming: RunView) => Promise<void>} prelude is played out while the old view still stands
   */
  async send(command, prelude) {
    try {
      const body = { version: this.view.version, command };
      const coming = await api("POST /autochess/runs/{id}/commands", { ...about(this.ticket), body });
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
    return api("GET /autochess/runs/{id}/battles/{day}", { path: { id, day }, token });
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
  return api("GET /autochess/runs/{id}", about(ticket));
}
