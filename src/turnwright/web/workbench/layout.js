// What the schemas cannot say: what a new entry starts with, and which of its keys a form shows unasked.

import { same, withValue } from "./fields.js";

/** @import { Schema } from "./schema.js" */

/** @type {Record<string, Record<string, unknown>>} */
export const STARTS = {
  behaviors: { kind: "active", tags: ["attack"], terms: { range: 1 } },
  pieces: { tier: 1, max_hp: 20, speed: 5 },
  items: { icon: "🎁" },
  statuses: { icon: "🌀", turns: 3 },
  rooms: { icon: "🌳", depth: 1, cards: [] },
  traps: { icon: "⚠️", spot: 30, disarm: 50 },
  rulesets: { based_on: "standard" },
  // An open field, with the two spawns that a match needs.
  maps: {
    drawing: `\
+-+-+-+-+-+
|S . . . .|
+ + + + + +
|. . . . .|
+ + + + + +
|. . . . .|
+ + + + + +
|. . . . .|
+ + + + + +
|. . . . S|
+-+-+-+-+-+
`,
    rooms: { S: { spawn: true } },
  },
};

/** By section. @type {Record<string, string[]>} */
const SHOWN = {
  pieces: ["name", "icon", "picture", "tier", "traits", "max_hp", "speed", "actives", "passives"],
  relics: ["name", "icon", "picture", "holders", "actives", "passives"],
  traits: ["name", "icon", "picture", "levels"],
  families: ["name", "icon", "picture"],
  items: ["name", "icon", "picture", "slot", "effects"],
  statuses: ["name", "icon", "picture", "turns", "effects"],
  rooms: ["name", "icon", "picture", "depth", "cards", "effects"],
  traps: ["name", "icon", "picture", "spot", "disarm", "effects"],
  rulesets: ["name", "blurb", "based_on", "map", "story"],
};

/** By the name of a part's definition. @type {Record<string, string[]>} */
export const SHOWN_INSIDE = {
  Name: ["en", "zh"],
  Colours: ["background", "text", "accent"],
  TargetModel: ["side", "pick"],
  LevelModel: ["count", "passives"],
  CacheModel: ["items", "copies"],
  WandererModel: ["name", "icon", "picture", "life", "bag", "equip", "drops", "temper"],
  TimedEventModel: ["id", "name", "text", "icon", "picture"],
  TemperModel: ["seeks", "avoids", "fights"],
};

/** Keys that are folded while they are inherited, at any depth. */
export const LONG_LISTS = ["effects", "names", "curve"];

const VALUE = ["add", "subtract", "times", "percent", "set", "cancel"];
const WARE = ["piece", "card", "copy", "draw"];
/** A verb's parts, in order. Each is given by one of its keys. @type {Record<string, string[][]>} */
const PARTS = {
  ModifyArgs: [["to", "each"], ["scope"], ["field"], VALUE, ["mode"], ["lasts"]],
  AdjustArgs: [["field"], VALUE],
  GoldArgs: [VALUE],
  LivesArgs: [VALUE],
  PriceArgs: [["of"], VALUE],
  GainArgs: [WARE],
  OfferArgs: [WARE],
};

/** @param {string} section @param {any} entry */
export function shownKeys(section, entry) {
  if (section !== "behaviors") return SHOWN[section] ?? [];
  const passive = isConsumable(entry) ? ["tier"] : ["when"];
  const ofKind = entry.kind === "passive" ? passive : entry.kind === "buff" ? ["type"] : [];
  return ["name", "icon", "picture", "kind", "tags", ...ofKind, "target", "steps", "terms"];
}

/** @param {any} recipe */
function isConsumable(recipe) {
  return [recipe.tags].flat().includes("consumable");
}

/** Whether no battle could show it. @param {Schema} schema the recipes' @param {any} recipe */
export function isForTheShop(schema, recipe) {
  const groups = schema.properties.when["x-groups"];
  const moments = [recipe.when ?? []].flat();
  return isConsumable(recipe) || (moments.length > 0 && moments.every((moment) => same(groups[moment], groups.day_start)));
}

/** @param {Schema} schema */
export function partsOf(schema) {
  return (PARTS[schema.model] ?? []).map((part) => part.filter((key) => key in schema.properties));
}

/** @param {string} term */
export function startOfTerm(term) {
  return ["chance", "percent"].includes(term) ? 50 : 1;
}

/** What is added to a list, by its members' definition, given the last of them. @type {Record<string, (last: any) => unknown>} */
export const NEXT = {
  // Each of a trait's levels needs more pieces than the last.
  LevelModel: (last) => ({ count: (Number(last?.count) || 0) + 2 }),
  WandererModel: (last) => ({ name: { en: "Wanderer", zh: "游荡者" }, life: 1, bag: last?.bag ?? {}, equip: last?.equip ?? [] }),
};

/** A new recipe starts as an attack. Given another kind before any step, it is one no longer. @param {any} old @param {any} recipe */
export function retyped(old, recipe) {
  const isFresh = !old.steps?.length && Object.entries(STARTS.behaviors).every(([key, value]) => same(old[key], value));
  return isFresh && recipe.kind !== old.kind ? withValue(withValue(recipe, ["tags"], undefined), ["terms"], undefined) : recipe;
}
