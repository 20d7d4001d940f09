// The saves in IndexedDB. A count of all changes tells a worker that another one has written.

/** @typedef {{key: string, deleted?: true, revision: number, heading: string, state: string, appended: string, content?: string}} Write */

const STORES = ["changes", "heading", "state", "content", "commits"];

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

/** @type {(reading: IDBTransaction) => Promise<number>} */
const changesIn = async (reading) => (await result(reading.objectStore("changes").get("count"))) ?? 0;

export class Database {
  /** @param {IDBDatabase} opened */
  constructor(opened) {
    this.opened = opened;
  }

  /** @param {string} name */
  static async open(name) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => STORES.forEach((store) => opening.result.createObjectStore(store));
    return new Database(await result(opening));
  }

  changes() {
    return changesIn(this.opened.transaction("changes"));
  }

  async headings() {
    const reading = this.opened.transaction(["changes", "heading"]);
    const store = reading.objectStore("heading");
    const [changes, keys, values] = await Promise.all([changesIn(reading), result(store.getAllKeys()), result(store.getAll())]);
    return { changes, headings: Object.fromEntries(keys.map((key, place) => [key, values[place]])) };
  }

  /** @param {string} key */
  async read(key) {
    const reading = this.opened.transaction(STORES);
    const part = (/** @type {string} */ store) => result(reading.objectStore(store).get(key));
    const all = result(reading.objectStore("commits").getAll(commitsOf(key)));
    const [changes, heading, state, content, commits] = await Promise.all([changesIn(reading), part("heading"), part("state"), part("content"), all]);
    return { changes, record: { heading, state, content, commits } };
  }

  /**
   * Stores all or nothing. False if another has written since that count of changes.
   * @param {number} changes
   * @param {Write[]} writes
   */
  async write(changes, writes) {
    const writing = this.opened.transaction(STORES, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    if ((await changesIn(writing)) !== changes) return false;
    writing.objectStore("changes").put(changes + 1, "count");
    for (const write of writes) {
      for (const part of /** @type {const} */ (["heading", "state", "content"])) {
        if (write.deleted) writing.objectStore(part).delete(write.key);
        else if (write[part]) writing.objectStore(part).put(write[part], write.key);
      }
      if (write.deleted) writing.objectStore("commits").delete(commitsOf(write.key));
      else writing.objectStore("commits").put(write.appended, [write.key, write.revision]);
    }
    await ended;
    return true;
  }
}
