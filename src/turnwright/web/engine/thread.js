// One worker, from the page's side: it starts with its first task, takes one at a time, and is watched for its death.

import { supply } from "./downloads.js";
import { noteStarted, noteStarting } from "./loading.js";

/** @import { Write } from "./database.js" */
/** @typedef {{method: string, path: string, query: Record<string, string>, token: string | null, content_type: string, parts?: string | null}} Asked */
/**
 * @typedef {object} Task
 * @property {Asked} asked
 * @property {Uint8Array} body
 * @property {Record<string, unknown>} [headings] of every save, if Python's copy is out of date
 * @property {{key: string, record: unknown}} [fetched] the save that it needed
 */
/** @typedef {{needs?: string, status: number, body: string, writes: Write[]}} Outcome */

// A phone kills a worker without a word. An idle one speaks at once, but Python at work cannot.
const SECONDS_TO_SPEAK = 10;
const SECONDS_TO_WORK = 90;

export class Stopped extends Error {}

export class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Stopped | undefined} */
  #stopped;
  /** @type {{resolve: (outcome: Outcome) => void, reject: (reason: Stopped) => void} | undefined} */
  #waiting;
  #secondsLeft = 0;
  #hasSpoken = false;
  #secondsToWork;

  /** @param {number} [patience] multiplies the time that a task may take */
  constructor(patience = 1) {
    this.#secondsToWork = SECONDS_TO_WORK * patience;
  }

  #start() {
    try {
      this.#worker = new Worker(workerAddress(), { type: "module" });
      this.#worker.addEventListener("message", supply);
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = (event) => this.#stop(event.message ?? "worker.js did not load");
    } catch (error) {
      this.#stop(String(error));
    }
  }

  /**
   * Throws `Stopped`, now and ever after, if the worker has failed.
   * @param {Task} task
   * @returns {Promise<Outcome>}
   */
  async run(task) {
    const isFirst = !this.#worker && !this.#stopped;
    if (isFirst) this.#start();
    if (this.#stopped) throw this.#stopped;
    this.#secondsLeft = this.#hasSpoken ? SECONDS_TO_SPEAK : this.#secondsToWork;
    // Ticks are counted, since the clock runs on while a phone sleeps.
    const watch = setInterval(() => document.hidden || (this.#secondsLeft -= 1) > 0 || this.#stop("no answer"), 1000);
    /** @type {Promise<Outcome>} */
    const outcome = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker?.postMessage(task);
    });
    if (isFirst) noteStarting(outcome);
    return outcome.finally(() => clearInterval(watch));
  }

  /** @param {{outcome?: Outcome, failure?: string}} message */
  #hear({ outcome, failure }) {
    [this.#hasSpoken, this.#secondsLeft] = [true, this.#secondsToWork];
    if (outcome) noteStarted();
    if (failure) this.#stop(failure);
    else if (outcome) this.#waiting?.resolve(outcome);
  }

  /** @param {string} cause */
  #stop(cause) {
    this.#worker?.terminate();
    this.#stopped ??= new Stopped(cause);
    this.#waiting?.reject(this.#stopped);
  }
}

function workerAddress() {
  const address = new URL("worker.js", import.meta.url).href;
  // A sandboxed frame has no origin, so its own files count as another site's, which no worker may start from.
  return origin === "null" ? `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(address)};`)}` : address;
}
