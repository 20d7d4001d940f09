// Answers requests in turn, by one worker. What a request changes is stored before its answer goes.

import { failed, whileRestarting } from "./notices.js";
import { Stopped, Thread } from "./thread.js";

/** @import { Saves } from "./database.js" */
/** @import { Asked, Task } from "./thread.js" */
/** @typedef {{status: number, body: string}} Answered */

const PATIENCE_AFTER_A_STOP = 4;

export class Engine {
  #thread = new Thread();
  /** @type {string | null} The database's stamp that Python's copy of the saves is true to. */
  #known = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #saves;

  /** @param {Promise<Saves>} saves */
  constructor(saves) {
    this.#saves = saves;
  }

  /**
   * An abort ends the wait at once. A request that has not begun by then is dropped.
   * @param {Asked} asked
   * @param {Uint8Array} body
   * @param {AbortSignal | null} [signal]
   * @param {boolean} [mayLag] whether it will do to answer without what other tabs have stored
   * @returns {Promise<Answered>}
   */
  ask(asked, body, signal, mayLag = false) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      const work = () => (signal?.aborted ? undefined : this.#persist({ asked, body }, mayLag).catch(failed).then(resolve, reject));
      this.#queue = this.#queue.then(work);
    });
  }

  /**
   * A worker that stopped has stored nothing, so any request may go to the next one.
   * @param {Task} task
   * @param {boolean} mayLag
   */
  async #persist(task, mayLag) {
    try {
      return await this.#answer(task, mayLag);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      console.warn(error.message);
      [this.#thread, this.#known] = [new Thread(PATIENCE_AFTER_A_STOP), null];
      return whileRestarting(this.#answer(task));
    }
  }

  /**
   * It needs no lock: if another tab has written meanwhile, the request is put again to what is stored now.
   * @param {Task} task
   * @param {boolean} [mayLag]
   * @returns {Promise<Answered>}
   */
  async #answer(task, mayLag) {
    const saves = await this.#saves;
    /** @type {string | undefined} */
    let needed;
    for (;;) {
      const known = this.#known;
      // Python's copy is nearly always up to date, so the database is asked only afterwards, along with any write.
      const mustRead = known === null || needed !== undefined;
      const { stamp, ...news } = mustRead ? await saves.read(known, needed) : { stamp: known };
      // Python may get ahead of the database from here on.
      this.#known = null;
      const { needs, writes, ...answered } = await this.#thread.run({ ...task, ...news });
      needed = needs;
      if (!needs && writes.length > 0) this.#known = await saves.write(stamp, writes);
      else if (needs || mayLag || mustRead || (await saves.read(stamp)).stamp === stamp) this.#known = stamp;
      if (!needs && this.#known !== null) return answered;
    }
  }
}
