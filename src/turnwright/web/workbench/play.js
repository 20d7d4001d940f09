// Starts a match of a ruleset, or on a map.

import { say } from "../shell/i18n.js";
import { toast } from "../shell/ui.js";
import { saveDraft } from "./actions.js";
import { Drawing } from "./map/drawing.js";
import { check, discard, edit, entriesOf, entryAt, store } from "./store.js";
import { t } from "./strings.js";

/** @import { Place } from "./types.js" */

/** @param {Place} at a ruleset or a map */
export async function play({ section, id }) {
  const ruleset = section === "maps" ? await rulesetFor(id) : id;
  if (ruleset && (await saveDraft())) location.assign(`/forest/?${new URLSearchParams({ ruleset })}`);
}

/** The first that plays the map. If there is none, one is added to the draft. @param {string} map */
async function rulesetFor(map) {
  const { rulesets, maps } = entriesOf("forest");
  /** @type {(id: string) => Place} */
  const placeOf = (id) => ({ game: "forest", section: "rulesets", id });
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
