// Has a run's coming days made ready while the player thinks, by the steps of publish/browser/ahead.py.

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
  #turns = 0;
  #requestsOut = 0;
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

  /**
   * The first worker takes no step while the page waits for it.
   * @template Answer
   * @param {Promise<Answer>} answer
   */
  giveWayTo(answer) {
    this.#requestsOut += 1;
    return answer.finally(() => (this.#requestsOut -= 1));
  }

  /** @param {Ticket} run which has just been shown */
  async follow(run) {
    this.#due = run;
    this.#work(run);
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
    const order = await this.#betweenTaps("order", run);
    const built = order && (await step(this.#second(), "build", order));
    if (!built || !(await this.#betweenTaps("keep", { ...run, ...built }))) return;
    this.#work((this.#due ??= run));
  }

  /** @param {Ticket} run */
  async #work(run) {
    const turn = (this.#turns += 1);
    await pause(QUIET_MS);
    while (turn === this.#turns && (await this.#betweenTaps("work", run)));
  }

  /**
   * @param {string} name
   * @param {object} [given]
   */
  async #betweenTaps(name, given) {
    while (this.#requestsOut > 0) await pause(QUIET_MS);
    return step(this.#forTaps, name, given);
  }
}
