// What the workbench's buttons do, beyond editing.

import { pageAddress } from "../shell/addresses.js";
import { api, ApiError } from "../shell/api.js";
import { toast } from "../shell/ui.js";
import { addressOf } from "./catalog.js";
import { askId } from "./dialogs.js";
import { STARTS } from "./layout.js";
import { isManifestChanged, saveManifest } from "./manifest.js";
import { check, edit, entriesOf, load, save, store } from "./store.js";
import { t } from "./strings.js";
import { sectionName } from "./words.js";

/** @import { Game, Place } from "./types.js" */

/** @param {Game} game @param {string} section @param {string} [original] the id to duplicate */
export function create(game, section, original) {
  const entries = entriesOf(game)[section] ?? {};
  const title = `${original ? t().duplicate : t().create} · ${sectionName(section)}`;
  askId(title, Object.keys(entries), original ? `${original}_2` : "", (id) => {
    const name = id.replaceAll("_", " ").replace(/\b./g, (letter) => letter.toUpperCase());
    const start = original ? entries[original] : STARTS[section];
    edit({ game, section, id }, Object.assign({ name }, structuredClone(start), { name: { en: name, zh: name } }));
    location.hash = addressOf({ game, section, id });
  });
}

/** Saves the draft if it is sound, and says whether nothing is left unsaved. */
export async function saveDraft() {
  if (isManifestChanged()) {
    if (!(await saveManifest())) return refuse(t().mendFirst);
    await load();
    if (!store.changes.length) toast(t().saved);
  }
  if (!store.changes.length) return true;
  if ((await api("GET /workbench")).stamp !== store.stamp) await load();
  if (store.changes.some((change) => change.conflicts.length)) {
    scrollTo(0, 0);
    return refuse(t().chooseFirst);
  }
  await check();
  if (store.checked.faults.length) return refuse(t().mendFirst);
  await save().catch(async (error) => {
    // The files changed a moment ago. Loading them brings up the questions.
    if (error instanceof ApiError && error.code === "fields_conflict") await load();
    throw error;
  });
  toast(t().saved);
  return true;
}

/** @param {string} reason */
function refuse(reason) {
  toast(reason, "error");
  return false;
}

/** @param {Place} at a piece or a recipe */
export async function tryOut({ section, id }) {
  const query = new URLSearchParams({ [section === "pieces" ? "try" : "try_recipe"]: id });
  if (await saveDraft()) location.assign(pageAddress(`autochess/sandbox/?${query}`));
}

/**
 * Saves the draft. Null if that fails.
 * @param {Game} shown measured unless the pack, or else the draft, changes only the other game
 */
export async function gameToMeasure(shown) {
  const drafted = [...new Set(store.changes.map(({ game }) => game))];
  if (!(await saveDraft())) return null;
  const changed = await api("GET /lab/changed");
  return [changed, drafted].find((games) => games.length === 1)?.[0] ?? shown;
}

/** @param {Game} shown @param {number | null} games */
export async function compareBalance(shown, games) {
  const game = await gameToMeasure(shown);
  if (!game) return;
  const kind = store.content[game].comparable ? "compare" : "balance";
  await api("POST /lab/job", { body: { study: { kind, game }, games, seed: 0 } });
  location.assign(pageAddress(`lab/?kind=${kind}&game=${game}`));
}
