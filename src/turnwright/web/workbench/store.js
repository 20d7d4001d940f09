// The saved content, and the draft that lies over it. The draft outlasts the page.

import { api } from "../shell/api.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Text } from "../shell/i18n.js" */
/** @import { Entries, Path } from "./choices.js" */
/** @typedef {"autochess" | "forest"} Game */
/** @typedef {{game: Game, section: string, id: string}} Place */
/** @typedef {Place & {entry: any}} Change a null entry is a removal */
/** @typedef {{place: string, path: Path, text: Text}} Fault */
/** @typedef {Record<string, Record<string, Text>>} Cards */
/** @typedef {{folder: string, stamp: string, can_undo: boolean, faults: Fault[]}} Status */
/**
 * @typedef {object} Content
 * @property {Entries} entries
 * @property {Record<string, string[]>} changed
 * @property {Record<string, Record<string, {section: string, id: string}[]>>} used_by
 * @property {Cards} cards
 * @property {Record<string, {name: Text, used_by: string[]}>} verbs
 */

export const GAMES = /** @type {const} */ (["autochess", "forest"]);
const DRAFT_KEY = "workbench.draft";
const kept = /** @type {{changes?: unknown, stamp?: unknown} | null} */ (recall(DRAFT_KEY));

export const store = {
  /** @type {Status} */
  status: { folder: "", stamp: "", can_undo: false, faults: [] },
  /** Of the files that the draft was made over. */
  stamp: typeof kept?.stamp === "string" ? kept.stamp : "",
  /** @type {Change[]} */
  changes: Array.isArray(kept?.changes) ? kept.changes : [],
  content: /** @type {Record<Game, Content>} */ ({}),
  schemas: /** @type {Record<Game, Record<string, import("./schema.js").Schema>>} */ ({}),
  /** What the server last said of the draft. @type {{faults: Fault[], cards: Cards}} */
  checked: { faults: [], cards: {} },
};

/** Fetches the saved content. The draft stays, and still counts as made over the older files. */
export async function load() {
  store.status = await api("/workbench");
  const fetched = GAMES.map(async (game) => {
    store.content[game] = await api(`/workbench/content/${game}`);
    store.schemas[game] ??= await api(`/workbench/schema/${game}`);
  });
  await Promise.all(fetched);
  store.changes = store.changes.filter(hasPlace);
  if (!store.changes.length) acceptFiles();
}

/** A stored change with no place in the catalog could be neither saved nor discarded. @param {any} change */
function hasPlace(change) {
  const { game, section, id, entry } = change ?? {};
  if (!GAMES.includes(game) || typeof section !== "string" || !id || typeof id !== "string") return false;
  const known = /** @type {Game} */ (game);
  if (!Object.hasOwn(store.schemas[known], section)) return false;
  return entry === null ? id in (store.content[known].entries[section] ?? {}) : Boolean(entry);
}

export function acceptFiles() {
  store.stamp = store.status.stamp;
  keep();
}

/** @param {Place} place */
export function changeAt({ game, section, id }) {
  return store.changes.find((change) => change.game === game && change.section === section && change.id === id);
}

/** @param {Place} place @param {any} entry null removes it, and undefined restores what is saved */
export function edit(place, entry) {
  const old = changeAt(place);
  store.changes = store.changes.filter((change) => change !== old);
  const saved = store.content[place.game].entries[place.section]?.[place.id] ?? null;
  if (entry !== undefined && JSON.stringify(entry) !== JSON.stringify(saved)) store.changes.push({ ...place, entry });
  keep();
}

/** The entries with the draft laid over them. One that awaits removal is still there. @param {Game} game */
export function entriesOf(game) {
  const entries = { ...store.content[game].entries };
  for (const { section, id, entry } of store.changes.filter((change) => change.game === game)) {
    if (entry) entries[section] = { ...entries[section], [id]: entry };
  }
  return entries;
}

/** Asks the server about the draft. An answer about an older draft is dropped. */
export async function check() {
  const { changes } = store;
  const answer = changes.length ? await api("/workbench/check", { body: { changes } }) : { faults: [], cards: {} };
  if (changes === store.changes) store.checked = answer;
}

export async function save() {
  const { changes, stamp } = store;
  store.status = await api("/workbench/save", { body: { changes, stamp } });
  acceptFiles();
  await load();
  // What was typed while the save was under way stays in the draft.
  store.changes = store.changes.filter((change) => !changes.includes(change));
  keep();
}

export async function undo() {
  store.status = await api("/workbench/undo", { method: "POST" });
  acceptFiles();
  await load();
}

function keep() {
  remember(DRAFT_KEY, { changes: store.changes, stamp: store.stamp });
}
