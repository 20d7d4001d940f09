// How the player and the match stand.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Figure, View } from "./types.js" */

export const FIGHT_STATS = /** @type {const} */ (["initiative", "agility", "protection"]);

/**
 * @param {import("./types.js").Legend} view
 * @param {Figure} figure
 */
export function health(view, { life, wounds }) {
  return h(
    "span",
    { class: "health" },
    h("span", { title: t().life }, `❤️ ${life}`),
    h("span", { title: t().wounds }, `🩸 ${wounds}/${view.wounds_per_life}`),
  );
}

/** @param {View} view */
export function statusLine(view) {
  const alive = view.characters.filter((character) => character.alive).length;
  return h(
    "div",
    { class: "status" },
    h("span", {}, t().roundOf(view.round, view.round_limit)),
    h("span", { class: "own" }, say(view.characters[view.me.id].name), health(view, view.me)),
    h("span", {}, t().alive(alive)),
  );
}

/** @param {number} value */
export function signed(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** @param {import("./types.js").Scene} scene */
export function senses({ view: { hints, me }, offers }) {
  if (offers.length === 0) return h("p", { class: "senses", role: "status" }, t().waiting);
  const heard = hints.map((hint) => t().directions[hint]);
  return h(
    "p",
    { class: ["senses", hints.length > 0 && "alarmed"], role: "status" },
    hints.length > 0 ? t().heard(heard) : t().silence,
    me.hidden && h("span", { class: "tag" }, t().hidden),
  );
}

/** @param {View} view */
export function selfPanel({ me, characters }) {
  const stats = /** @type {const} */ ([...FIGHT_STATS, "exposure"]).map((stat) =>
    h("div", { title: t().statHelp[stat] }, h("dt", {}, t().stats[stat]), h("dd", {}, me[stat])),
  );
  return panel(t().youAre(say(characters[me.id].name)), h("dl", { class: "stats" }, stats));
}

/** @param {View} view */
export function roster({ characters, me }) {
  const names = characters.map(({ id, name, alive }) =>
    h("li", { class: ["tag", id === me.id && "own"] }, h(alive ? "span" : "s", {}, say(name))),
  );
  return panel(t().inTheForest, h("ul", { class: "roster" }, names));
}
