// The two sides of a fight, and the choice between attacking and running.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { hintBubble } from "../shell/ui.js";
import { commandButton } from "./controls.js";
import { lines } from "./log.js";
import { FIGHT_STATS, health } from "./status.js";
import { t } from "./strings.js";

/** @import { Encounter, Figure, Scene, View } from "./types.js" */

const LINES_SHOWN = 3;

/**
 * @param {Scene} scene
 * @param {Encounter} encounter
 */
export function encounterPanel(scene, encounter) {
  const { view } = scene;
  const { opponent } = encounter;
  const attack = { do: "choose", choice: "attack" };
  const retreat = { do: "choose", choice: "retreat" };
  return h(
    "section",
    { class: "panel overlay encounter", "aria-label": t().encounter },
    h("h2", {}, t().encounter, h("small", {}, t().exchange(encounter.round))),
    h(
      "div",
      { class: "sides" },
      side(view, view.me, t().you, encounter.my_chance),
      side(view, opponent, say(view.characters[opponent.id].name), encounter.their_chance),
    ),
    h("ul", { class: "blows", role: "status" }, lines(scene, scene.news).slice(-LINES_SHOWN)),
    encounter.can_retreat
      ? hintBubble("forest.choose", t().lessons.choose)
      : h("p", { class: "muted" }, encounter.forced ? t().forced : t().noWayOut),
    h(
      "div",
      { class: "verbs" },
      commandButton(scene, t().attack, attack, { kind: "danger", shortcut: "F" }),
      commandButton(scene, t().retreat, retreat, { shortcut: "R" }),
    ),
  );
}

/**
 * @param {View} view
 * @param {Figure} figure
 * @param {string} name
 * @param {number} chance
 */
function side(view, figure, name, chance) {
  const gear = Object.values(figure.equipment).map((id) => view.items[id]);
  const held = figure.equipment.weapon;
  const needsRounds = Boolean(view.items[held]?.weapon?.magazine);
  // Only one's own magazine is known.
  const empty = figure === view.me && needsRounds && !view.me.magazines[held];
  const [odds, caption] = empty ? ["—", t().unloaded] : [`${chance}%`, t().toHit];
  return h(
    "div",
    { class: "side" },
    h("h3", {}, name, figure.hidden && h("span", { class: "tag" }, t().hidden)),
    health(view, figure),
    h("p", { class: "chance" }, h("strong", {}, odds), caption),
    h("p", { class: "traits" }, gear.map((item) => h("span", {}, `${item.icon} ${say(item.name)}`))),
    h(
      "p",
      { class: "traits muted" },
      FIGHT_STATS.map((stat) => h("span", {}, `${t().stats[stat]} ${figure[stat]}`)),
    ),
  );
}
