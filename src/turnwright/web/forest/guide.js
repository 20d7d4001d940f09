// What things mean, on a tap. The server words all that a ruleset's numbers decide.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { dialog } from "../shell/ui.js";
import { lessons, mapKey } from "./lessons.js";
import { STATS } from "./stats.js";
import { t } from "./strings.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Text } from "../shell/i18n.js" */
/** @import { View } from "./types.js" */

const ICONS = { life: "❤️", wounds: "🩸", hiding: "🌿", striking: "🎯" };

/** @typedef {keyof typeof ICONS} Topic */

const TOPICS = /** @type {Topic[]} */ (Object.keys(ICONS));

/**
 * @param {View} view
 * @param {Topic[]} [wanted]
 */
export function topics({ primer }, wanted = TOPICS) {
  return wanted.map((id) => topic(`${ICONS[id]} ${t().topics[id]}`, primer[id]));
}

/**
 * What is known of a wanderer. Nothing, of a human.
 * @param {View} view
 * @param {number} who
 */
export function lore({ characters, primer }, who) {
  return primer.wanderers[characters.filter(({ wanderer }) => wanderer).findIndex(({ id }) => id === who)] ?? [];
}

/**
 * One topic for each kind of wanderer.
 * @param {View} view
 * @param {View["characters"]} [characters]
 */
export function creatures(view, characters = view.characters) {
  const kinds = new Map(characters.map((each) => [lore(view, each.id).map(say).join(""), each]));
  kinds.delete("");
  return [...kinds.values()].map(({ id, icon, name }) => topic(`${icon || "🐾"} ${say(name)}`, lore(view, id)));
}

export function glossary() {
  return h("dl", { class: "glossary" }, STATS.map(({ label, tip }) => [h("dt", {}, say(label)), h("dd", {}, say(tip))]));
}

/**
 * @param {string} title
 * @param {...Child} body
 */
export function explain(title, ...body) {
  dialog(title, h("div", { class: "guide" }, ...body));
}

/** @param {View} [view] that of the match being played, if any */
export function showHelp(view) {
  explain(
    t().help,
    h("ul", { class: "help" }, Object.values(lessons()).map((text) => h("li", {}, text))),
    view && [...topics(view), ...creatures(view)],
    h("h3", {}, t().map),
    h("dl", { class: "glossary" }, mapKey().map(([sign, meaning]) => [h("dt", {}, sign), h("dd", {}, meaning)])),
    h("h3", {}, t().numbers),
    glossary(),
  );
}

/**
 * @param {string} title
 * @param {Text[]} lines
 */
function topic(title, lines) {
  return h("div", { class: "topic" }, h("h3", {}, title), h("p", {}, prose(lines)));
}

/** @param {Text[]} lines */
export function prose(lines) {
  return lines.map(say).join(t().betweenSentences);
}
