// Has a run's coming opponents built while the player thinks, by the steps of publish/browser/ahead.py.

import { pause } from "../shell/pause.js";

/** @import { Engine } from "./engine.js" */
/** @typedef {{id: string, token: string}} Ticket */

// Time for the page to draw, and to ask for the odds first.
const QUIET_MS = 60;

/**
 * Null if it fails. Then the work is done when it is needed.
 * @param {Engine} engine
 * @param {string} name
 * @param {object} [given]
 */
export async function step(engine, name, given = {}) {
  const asked = { method: "POST", path: `/ahead/${name}`, query: {}, token: null, content_type: "" };
  const { status, body } = await engine.ask(asked, new TextEncoder().encode(JSON.stringify(given)), null, true);
  return status === 200 ? JSON.parse(body) : null;
}

export class Ahead {
  /** @type {Ticket | null} The run to look at again. */
  #due = null;
  #isBuilding = false;
  #forTaps;
  #second;

  /**
   * @param {Engine} forTaps
   * @param {() => Engine} second
   */
  constructor(forTaps, second) {
    this.#forTaps = forTaps;
    this.#second = second;
  }

  /** @param {Ticket} run which has just been shown */
  async follow(run) {
    this.#due = run;
    if (this.#isBuilding) return;
    this.#isBuilding = true;
    try {
      while (this.#due) await this.#buildOne(this.#due);
    } finally {
      this.#isBuilding = false;
    }
  }

  /** @param {Ticket} run */
  async #buildOne(run) {
    this.#due = null;
    await pause(QUIET_MS);
    const order = await step(this.#forTaps, "order", run);
    const built = order && (await step(this.#second(), "build", order));
    if (built && (await step(this.#forTaps, "keep", { ...run, ...built }))) this.#due ??= run;
  }
}
