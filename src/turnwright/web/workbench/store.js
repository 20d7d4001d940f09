// The saved content, and the draft that lies over it. The draft outlasts the page.

import { api } from "../shell/api.js";
import { bare } from "../shell/maps.js";
import { merge, same, valueAt, withValue } from "./fields.js";
import { adoptWholeEntries, forget, keep, keptChanges } from "./kept.js";

/** @import { Entries } from "./choices.js" */
/** @import { Change, Conflict, Content, Game, Place, Status, Step, Verdict } from "./types.js" */

export const GAMES = /** @type {const} */ (["autochess", "forest"]);

export const store = {
  /** @type {Status} */
  status: { folder: "", stamp: "", faults: [], beneath: [], refusal: null },
  /** Of the files that `content` came from. */
  stamp: "",
  /** Each edit and each load makes a new list. @type {Change[]} */
  changes: [],
  /** The step that was last done, undone or redone comes last. @type {Step[]} */
  history: [],
  /** @type {import("../shell/routes.js").Models["Portrayal"][]} */
  portrayals: [],
  content: /** @type {Record<Game, Content>} */ ({}),
  schemas: /** @type {Record<Game, Record<string, import("./schema.js").Schema>>} */ ({}),
  /** For the words of a step that changed pack.yaml. @type {import("./schema.js").Schema | undefined} */
  manifestSchema: undefined,
  /** What the server last said of the draft. @type {Verdict} */
  checked: { faults: [], warnings: [], cards: {}, shorts: {} },
  /** A form that was made over the older files must go at once, or it would write them back. */
  onLoad: () => {},
  /** Some card text has arrived. */
  onCards: () => {},
  /** A draft's picture has been found, or not. */
  onPictures: () => {},
};

/** Fetches the saved content, and merges the draft with it. */
export async function load() {
  const status = await api("GET /workbench");
  const fetched = GAMES.map(async (game) => {
    store.schemas[game] ??= await api("GET /workbench/schema/{game}", { path: { game } });
    return api("GET /workbench/content/{game}", { path: { game } });
  });
  const [history, portrayals, autochess, forest] = await Promise.all([api("GET /workbench/history"), api("GET /workbench/pictures"), ...fetched]);
  if (history.some((step) => step.entries[0]?.game === "pack")) store.manifestSchema ??= (await api("GET /workbench/manifest")).form;
  const first = !store.stamp;
  Object.assign(store, { status, stamp: status.stamp, history, portrayals, content: { autochess, forest } });
  if (first) adoptWholeEntries(exists, guessBase);
  const changes = first ? keptChanges().filter(exists) : store.changes;
  store.changes = [];
  changes.forEach(mergeIn);
  store.onLoad();
}

/** A stored change with no place in the catalog could be neither saved nor discarded. @param {Place} place */
function exists({ game, section, id }) {
  return editableGames().includes(game) && typeof section === "string" && section in store.schemas[game] && typeof id === "string" && id !== "";
}

/** Where the files may have changed since, an empty base makes a question of each difference. @param {Place} place @param {unknown} stamp */
function guessBase(place, stamp) {
  const saved = savedAt(place);
  return stamp === store.stamp || !saved || same(saved, shippedAt(place)) ? saved : {};
}

/** Lays a change over the files, and over another tab's change to the same entry. @param {Change} change */
function mergeIn(change) {
  const [other, base] = [changeAt(change), savedAt(change)];
  const theirs = other ? other.entry : base;
  const { entry, conflicts: paths } = merge(change.base, change.entry, theirs);
  const older = [...(other?.conflicts ?? []), ...change.conflicts].filter(({ path }) => !paths.some((each) => same(each, path)));
  const conflicts = [...older, ...paths.map((path) => ({ path, theirs: valueAt(theirs, path) }))];
  // What is stored merges alike next time, and storing it anew could revive what another tab discarded.
  hold({ ...change, base, entry, conflicts, keys: [...(other?.keys ?? []), ...change.keys] }, (merged) => merged);
}

/** Makes a change the entry's only one, unless nothing is left of it. @param {Change} change @param {typeof keep} stored */
function hold(change, stored = keep) {
  const old = changeAt(change);
  const conflicts = change.conflicts.filter(({ path, theirs }) => !same(theirs, valueAt(change.entry, path)));
  store.changes = store.changes.filter((each) => each !== old);
  if (same(change.base, change.entry) && !conflicts.length) forget(change);
  else store.changes.push(stored({ ...change, conflicts }));
}

/** A game that the pack leaves out has no entries, where one that is only not yet begun has some. */
export function editableGames() {
  return GAMES.filter((game) => Object.values(store.content[game].entries).some((held) => Object.keys(held).length > 0));
}

/** @param {Place} place */
export function savedAt({ game, section, id }) {
  return store.content[game].entries[section]?.[id] ?? null;
}

/** @param {Place} place */
export function shippedAt({ game, section, id }) {
  return store.content[game].shipped[section]?.[id] ?? null;
}

/** @param {Place} place */
export function changeAt({ game, section, id }) {
  return store.changes.find((change) => change.game === game && change.section === section && change.id === id);
}

/** With the draft over it. @param {Place} place @returns {any} null if it is removed */
export function entryAt(place) {
  const change = changeAt(place);
  return change ? change.entry : savedAt(place);
}

/** @param {Place} place @param {any} entry null removes it */
export function edit(place, entry) {
  const change = changeAt(place) ?? { ...place, base: savedAt(place), conflicts: [], keys: [] };
  hold({ ...change, entry: bare(structuredClone(entry)) });
}

/** @param {Place} place */
export function discard(place) {
  const change = changeAt(place);
  if (change) hold({ ...change, entry: change.base, conflicts: [] });
}

/** @param {Place} place @param {Conflict} conflict @param {"mine" | "theirs"} side */
export function settle(place, { path, theirs }, side) {
  const change = changeAt(place);
  if (!change) return;
  const entry = side === "mine" ? change.entry : withValue(change.entry, path, theirs);
  hold({ ...change, entry, conflicts: change.conflicts.filter((other) => !same(other.path, path)) });
}

/**
 * Works something out once for each draft and each load. Its result is shared, so none may change it.
 * @template Result
 * @param {(game: Game) => Result} work
 * @returns {(game: Game) => Result}
 */
export function perDraft(work) {
  /** @type {WeakMap<Change[], Partial<Record<Game, Result>>>} */
  const results = new WeakMap();
  return (game) => {
    const known = results.get(store.changes) ?? {};
    results.set(store.changes, known);
    return (known[game] ??= work(game));
  };
}

/** The entries with the draft laid over them. One that awaits removal is still there. */
export const entriesOf = perDraft((game) => {
  /** @type {Entries} */
  const entries = Object.assign(bare({}), store.content[game].entries);
  for (const { section, id, entry } of store.changes.filter((change) => change.game === game)) {
    if (entry) entries[section] = Object.assign(bare({}), entries[section], { [id]: entry });
  }
  return entries;
});

/** @type {{changes: Change[], stamp: string, answered: Promise<void>} | null} */
let lastCheck = null;

/** Asks the server about the draft, unless it has been asked about this one over these files. */
export function check() {
  const { changes, status } = store;
  if (lastCheck?.changes !== changes || lastCheck.stamp !== status.stamp) {
    lastCheck = { changes, stamp: status.stamp, answered: askAbout(changes) };
    lastCheck.answered.catch(() => (lastCheck = null));
  }
  return lastCheck.answered;
}

/** An answer about an older draft is dropped. @param {Change[]} asked */
async function askAbout(asked) {
  const changes = asked.map(({ game, section, id, entry }) => ({ game, section, id, entry }));
  const verdict = await api("POST /workbench/check", { body: { changes } });
  if (asked === store.changes) store.checked = verdict;
}

export async function save() {
  const changes = store.changes.map(({ game, section, id, base, entry }) => ({ game, section, id, base, entry }));
  await api("POST /workbench/save", { body: { changes } });
  // What was typed while the save was under way stays in the draft, as a change to what was saved.
  for (const sent of changes) {
    const change = changeAt(sent);
    if (change) change.base = sent.entry;
    if (change && same(change.base, change.entry)) forget(change);
  }
  await load();
}
