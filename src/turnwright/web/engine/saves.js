// Where this page's games are kept: in the database or, if the browser refuses that, in memory.

import { host, ownName } from "../shell/host.js";
import { Database, newStamp } from "./database.js";
import { isOutdated, tellNothingIsKept } from "./notices.js";

/** @import { Saves } from "./database.js" */

/** @returns {Promise<Saves>} */
export async function openSaves() {
  const database = new Database(ownName("saves"));
  try {
    await database.open();
  } catch (error) {
    if (isOutdated(error)) return database;
    host.keepsGames = false;
    tellNothingIsKept();
    return inMemory();
  }
  return database;
}

/** @returns {Saves} */
export function inMemory() {
  /** @type {Map<string, {heading: string, state: string, content?: string, commits: string[]}>} */
  const records = new Map();
  let stamp = newStamp();
  const headings = () => Object.fromEntries([...records].map(([key, { heading }]) => [key, heading]));
  return {
    async read(known, key) {
      const fetched = key === undefined ? undefined : { key, record: records.get(key) ?? {} };
      return { stamp, headings: stamp === known ? undefined : headings(), fetched };
    },
    async write(known, writes) {
      if (known !== stamp) return null;
      for (const { key, deleted, heading, state, content, appended } of writes) {
        const before = records.get(key) ?? { content, commits: [] };
        if (deleted) records.delete(key);
        else records.set(key, { ...before, heading, state, commits: [...before.commits, appended] });
      }
      return (stamp = newStamp());
    },
  };
}
