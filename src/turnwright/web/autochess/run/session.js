// One run on the server. The browser keeps its ticket, so that a reload finds it again.

import { api, ApiError, isGone } from "../../shell/api.js";
import { isTicket, linkFields } from "../../shell/credentials.js";
import { recall, remember } from "../../shell/storage.js";

/** @import { BattleRecord, Catalog, Preview } from "../types.js" */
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
    this.ticket = ticket;
    this.view = view;
  }

  /**
   * @param {string} difficulty
   * @param {string | null} seed
   */
  static async start(difficulty, seed) {
    const ticket = { ...(await api("/autochess/runs", { body: { difficulty, seed } })), watched: 0 };
    remember(KEY, ticket);
    return new Session(ticket, await call(ticket, ""));
  }

  /** The run that a link such as `#run=ID&token=TOKEN` names. Null if the address names none. */
  static async fromLink() {
    const { run: id, token = "" } = linkFields();
    if (!id) return null;
    const ticket = { id, token, watched: 0 };
    const session = new Session(ticket, await call(ticket, ""));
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
      return new Session(ticket, await call(ticket, ""));
    } catch (error) {
      if (isGone(error)) remember(KEY, null);
      throw error;
    }
  }

  /** The content that the run began with, which the server's may no longer be. */
  async catalog() {
    return (this.#catalog ??= /** @type {Catalog} */ (await call(this.ticket, "/catalog")));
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

  /** @param {Command} command */
  async send(command) {
    try {
      this.view = await call(this.ticket, "/commands", { version: this.view.version, command });
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale_version") {
        this.view = await call(this.ticket, "");
      }
      throw error;
    }
  }

  /**
   * Whether some legal command has all of these fields.
   * @param {Command} wish
   */
  allows(wish) {
    const fields = Object.entries(wish);
    return this.view.legal.some((legal) => fields.every(([key, value]) => legal[key] === value));
  }

  /** @type {(day: number) => Promise<BattleRecord>} */
  record = (day) => call(this.ticket, `/battles/${day}`);

  /** @type {(day: number, moment: object) => Promise<Preview>} */
  preview = (day, moment) => call(this.ticket, `/battles/${day}/previews`, moment);
}

/** @returns {Ticket | null} */
function keptTicket() {
  const kept = recall(KEY);
  if (!isTicket(kept)) return null;
  const watched = "watched" in kept && Number(kept.watched);
  return { id: kept.id, token: kept.token, watched: Math.max(0, watched || 0) };
}

/**
 * @param {Ticket} ticket
 * @param {string} path
 * @param {unknown} [body]
 */
function call({ id, token }, path, body) {
  return api(`/autochess/runs/${encodeURIComponent(id)}${path}`, { token, body });
}
