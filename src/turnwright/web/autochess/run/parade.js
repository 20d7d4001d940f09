// Pieces in a row, for show.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { starsOf } from "../parts/token.js";

/** @typedef {import("../../shell/routes.js").Models["Portrait"]} Portrait */

/** @param {Portrait[]} pieces */
export function parade(pieces) {
  return h("ul", { class: "parade" }, pieces.map(figure));
}

/**
 * @param {Portrait} piece
 * @param {number} index
 */
export function figure({ icon, name, stars, tier }, index) {
  return h("li", { class: `tier-${tier}`, title: say(name), style: { "--turn": index } }, icon, starsOf(stars));
}
