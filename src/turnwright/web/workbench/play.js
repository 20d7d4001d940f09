// Starts a match of a ruleset, on a map, or with an item in the bag.

import { pageAddress } from "../shell/addresses.js";
import { say } from "../shell/i18n.js";
import { toast } from "../shell/ui.js";
import { saveDraft } from "./actions.js";
import { withValue } from "./fields.js";
import { Drawing } from "./map/drawing.js";
import { check, discard, edit, entriesOf, entryAt, store } from "./store.js";
import { t } from "./strings.js";

/** @import { Place } from "./types.js" */

const TRIAL = "item_trial";
const TRIAL_START = { name: { en: "Item trial", zh: "物品试玩" }, based_on: "standard" };

/** @type {(id: string) => Place} */
const placeOf = (id) => ({ game: "forest", section: "rulesets", id });

/** @param {Place} at a ruleset, a map or an item */
export async function play({ section, id }) {
  const ruleset = section === "maps" ? await rulesetFor(id) : section === "items" ? (await saveDraft()) && trialOf(id) : id;
  if (ruleset && (await saveDraft())) location.assign(pageAddress(`forest/?${new URLSearchParams({ ruleset })}`));
}

/** One ruleset serves every item, and keeps whatever else the designer gave it. @param {string} item */
function trialOf(item) {
  const { ammo, magazine } = entriesOf("forest").items[item].weapon ?? {};
  const bag = { [item]: 1, ...(ammo && { [ammo]: magazine ?? 1 }) };
  edit(placeOf(TRIAL), withValue(entryAt(placeOf(TRIAL)) ?? TRIAL_START, ["human", "bag"], bag));
  return TRIAL;
}

/** The first that plays the map. If there is none, one is added to the draft. @param {string} map */
async function rulesetFor(map) {
  const { rulesets, maps } = entriesOf("forest");
  const playing = Object.keys(rulesets).find((id) => entryAt(placeOf(id))?.map === map);
  if (playing) return playing;
  const parts = new Drawing(maps[map]).meanings();
  const spawns = parts.filter(({ meaning }) => meaning.spawn).length;
  if (spawns < 2) return void toast(t().twoSpawns, "error");
  let id = map;
  for (let n = 2; id in rulesets; n++) id = `${map}_${n}`;
  const { humans, traps = {} } = rulesets.standard.match;
  // Nothing is scattered, so that what lies on the map is what was painted.
  const match = { humans: Math.min(humans, spawns), loot: [], traps: Object.fromEntries(Object.keys(traps).map((trap) => [trap, 0])) };
  // A copied map keeps its seals, which only its original's story or countdown would open.
  const lenders = parts.some(({ meaning }) => meaning.seal) ? Object.values(rulesets).filter((each) => each.map) : [];
  const lent = lenders.flatMap(({ story = "none", countdown }) => [story, "none"].map((told) => ({ story: told, ...(countdown && { countdown }) })));
  for (const rules of [...lent, { story: "none" }]) {
    edit(placeOf(id), { name: maps[map].name, based_on: "standard", map, ...rules, match });
    await check();
    if (!store.checked.faults.length) return id;
  }
  discard(placeOf(id));
  return void toast(say(store.checked.faults[0].text), "error");
}
