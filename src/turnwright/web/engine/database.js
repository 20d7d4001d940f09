// The saves in IndexedDB. Each write leaves a new stamp, by which others know that it has happened.

/** @typedef {{key: string, deleted?: true, revision: number, heading: string, state: string, appended: string, content?: string}} Write */
/** @typedef {{stamp: string} & Pick<import("./thread.js").Task, "headings" | "fetched">} Reading */
/** @typedef {Pick<Database, "read" | "write">} Saves */

const PARTS = /** @type {const} */ (["heading", "state", "content"]);
const STORES = ["stamp", "commits", ...PARTS];
const LONGEST_WAIT_MS = 2000;

/** Nothing has changed. `cause` is the browser's error. */
export class NotRead extends Error {}
export class NotWritten extends Error {}

/** Not a count, which would begin again when the browser empties the database. */
export const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join();

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  open() {
    return (this.#connection ??= connect(this.#name));
  }

  /**
   * Gives the headings too, unless the stamp is the `known` one.
   * @param {string | null} known
   * @param {string} [key] a save to fetch whole
   * @returns {Promise<Reading>}
   */
  read(known, key) {
    const reading = this.#within("readonly", async (within) => {
      const stamp = await stampIn(within);
      const headings = stamp === known ? undefined : await headingsIn(within);
      return { stamp, headings, fetched: key === undefined ? undefined : { key, record: await recordIn(within, key) } };
    });
    return reading.catch((cause) => Promise.reject(cause instanceof NotRead ? cause : new NotRead("", { cause })));
  }

  /**
   * Stores all or nothing, and gives the new stamp. Null if another has written since `stamp`.
   * @param {string} stamp
   * @param {Write[]} writes
   * @returns {Promise<string | null>}
   */
  async write(stamp, writes) {
    try {
      const next = await this.#within("readwrite", (writing) => writeIfStill(writing, stamp, writes));
      // Firefox asks the player, so this waits until there is a game to keep.
      if (next && writes.some((write) => write.content)) navigator.storage?.persist?.().catch(() => {});
      return next;
    } catch (cause) {
      throw cause instanceof NotRead ? cause : new NotWritten("", { cause });
    }
  }

  /**
   * A second try has a new connection, since the browser may have closed the first.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => Promise<Result>} work
   */
  #within(mode, work) {
    const attempt = async () => {
      const connection = await this.open().catch((cause) => Promise.reject(new NotRead("", { cause })));
      return work(connection.transaction(STORES, mode, { durability: "strict" }));
    };
    return attempt().catch(() => this.#close().then(attempt));
  }

  async #close() {
    const closing = this.#connection;
    this.#connection = null;
    (await closing?.catch(() => null))?.close();
  }
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
async function connect(name, waitMs = 10) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => STORES.forEach((store) => opening.result.createObjectStore(store));
  try {
    const connection = await result(opening);
    // An open connection would hold up whoever deletes or upgrades the database.
    connection.onversionchange = () => connection.close();
    return connection;
  } catch (error) {
    // A browser aborts each opening for as long as it is clearing the site's data.
    if (opening.error?.name !== "AbortError" || waitMs > LONGEST_WAIT_MS) throw error;
    await new Promise((resume) => setTimeout(resume, waitMs));
    return connect(name, 2 * waitMs);
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} key */
const commitsOf = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

/**
 * Deleting shows in the count of saves, so that it needs no room for a new stamp.
 * @type {(last: string | undefined, count: number) => string}
 */
const stampOf = (last, count) => `${last} ${count}`;

/** @param {IDBTransaction} reading */
async function stampIn(reading) {
  return stampOf(...(await Promise.all([result(reading.objectStore("stamp").get("last")), result(reading.objectStore("heading").count())])));
}

/** @param {IDBTransaction} reading */
async function headingsIn(reading) {
  const store = reading.objectStore("heading");
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place] ?? null]));
}

/**
 * @param {IDBTransaction} reading
 * @param {string} key
 */
async function recordIn(reading, key) {
  const parts = PARTS.map((part) => result(reading.objectStore(part).get(key)));
  const [commits, heading, state, content] = await Promise.all([result(reading.objectStore("commits").getAll(commitsOf(key))), ...parts]);
  return { heading, state, content, commits };
}

/**
 * The writes go out with the question, so they need no second trip. They are undone if the stamp is another.
 * @param {IDBTransaction} writing
 * @param {string} stamp
 * @param {Write[]} writes
 * @returns {Promise<string | null>}
 */
function writeIfStill(writing, stamp, writes) {
  return new Promise((resolve, reject) => {
    const [last, count] = [writing.objectStore("stamp").get("last"), writing.objectStore("heading").count()];
    const next = writes.every((write) => write.deleted) ? null : newStamp();
    const added = writes.reduce((sum, write) => sum + (write.deleted ? -1 : Number(write.revision === 1)), 0);
    count.onsuccess = () => {
      if (stampOf(last.result, count.result) === stamp) return;
      resolve(null);
      writing.abort();
    };
    writing.oncomplete = () => resolve(stampOf(next ?? last.result, count.result + added));
    writing.onabort = () => reject(writing.error);
    try {
      if (next) writing.objectStore("stamp").put(next, "last");
      for (const write of writes) apply(writing, write);
    } catch (error) {
      // Otherwise the puts before it would be kept.
      writing.abort();
      throw error;
    }
  });
}

/**
 * @param {IDBTransaction} writing
 * @param {Write} write
 */
function apply(writing, write) {
  for (const part of PARTS) {
    if (write.deleted) writing.objectStore(part).delete(write.key);
    else if (write[part]) writing.objectStore(part).put(write[part], write.key);
  }
  if (write.deleted) writing.objectStore("commits").delete(commitsOf(write.key));
  else writing.objectStore("commits").put(write.appended, [write.key, write.revision]);
}
