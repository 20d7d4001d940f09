// The two sides of a fight, and the choice between attacking and running.

import { h } from "../shell/dom.js";
import { hintBubble } from "../shell/hints.js";
import { say } from "../shell/i18n.js";
import { carried } from "./bag.js";
import { signed } from "./cards.js";
import { commandButton } from "./controls.js";
import { lessons } from "./lessons.js";
import { lines } from "./log.js";
import { signs } from "./signs.js";
import { health, statusTags } from "./status.js";
import { t } from "./strings.js";
import { find } from "./turn.js";

/** @import { Encounter, Figure, Odds, Scene, View } from "./types.js" */

const LINES_SHOWN = 3;

/**
 * @param {Scene} scene
 * @param {Encounter} encounter
 */
export function encounterPanel(scene, encounter) {
  const { view } = scene;
  const { opponent } = encounter;
  return h(
    "section",
    { class: "panel overlay encounter", "aria-label": t().encounter },
    h("h2", {}, t().encounter, h("small", {}, t().exchange(encounter.round))),
    h(
      "div",
      { class: "sides" },
      side(view, view.me, t().you, encounter.my_odds),
      side(view, opponent, say(view.characters[opponent.id].name), encounter.their_odds),
    ),
    h("ul", { class: "blows", role: "status" }, lines(scene, scene.news).slice(-LINES_SHOWN)),
    scene.offers.length === 0 && h("p", { role: "status" }, t().waiting),
    encounter.can_retreat
      ? hintBubble("forest.choose", lessons().choose)
      : h("p", { class: "muted" }, encounter.forced ? t().forced : view.me.held ? signs().held(view.me.held) : t().noWayOut),
    usables(scene),
    h(
      "div",
      { class: "verbs" },
      commandButton(scene, t().attack, { do: "choose", choice: "attack" }, { kind: "danger", shortcut: "F" }),
      commandButton(scene, t().retreat, { do: "choose", choice: "retreat" }, { shortcut: "R" }),
    ),
  );
}

/**
 * What may be used before choosing. On a phone, the bag is out of sight.
 * @param {Scene} scene
 */
function usables(scene) {
  const buttons = carried(scene.view).flatMap(({ id, shortcut }) => {
    const { icon, name, lines } = scene.view.items[id];
    const offer = find(scene.offers, { do: "use", item: id });
    const look = { shortcut, title: lines.map((line) => say(line)).join("\n"), "data-key": `fight:${id}` };
    return offer ? [commandButton(scene, `${icon} ${say(name)}`, offer, look)] : [];
  });
  return buttons.length > 0 && h("div", { class: "verbs usables" }, buttons);
}

/**
 * @param {View} view
 * @param {Figure} figure
 * @param {string} name
 * @param {Odds} hit
 */
function side(view, figure, name, hit) {
  const gear = Object.values(figure.equipment).map((id) => view.items[id]);
  const held = figure.equipment.weapon;
  const needsRounds = Boolean(view.items[held]?.weapon?.magazine);
  // Only one's own magazine is known.
  const empty = figure === view.me && needsRounds && !view.me.magazines[held];
  const unsure = figure !== view.me && needsRounds;
  const [odds, caption] = empty ? ["—", t().unloaded] : [`${hit.chance}%`, unsure ? t().ifLoaded : t().toHit];
  return h(
    "div",
    { class: "side" },
    h("h3", {}, name, figure.hidden && h("span", { class: "tag" }, t().hidden)),
    health(view, figure),
    h("p", { class: "traits" }, statusTags(view, figure)),
    h("p", { class: "chance" }, h("strong", {}, odds), caption),
    !empty && hit.weapon > 0 && sum(hit),
    h("p", { class: "traits" }, gear.map((item) => h("span", {}, `${item.icon} ${say(item.name)}`))),
    h("p", { class: "traits muted" }, `${t().stats.initiative} ${figure.initiative}`),
  );
}

/** @param {Odds} odds */
function sum({ value: total, chance, ...terms }) {
  /** @type {Record<string, string>} */
  const names = t().terms;
  const rows = Object.entries(terms).filter(([, term]) => term !== 0).map(([name, term], place) => [
    h("dt", {}, names[name]),
    h("dd", {}, place === 0 ? term : signed(term)),
  ]);
  const bounded = [
    h("dt", { class: "total" }, names.bounded),
    h("dd", { class: "total" }, `${total} → ${chance}`),
  ];
  return h("dl", { class: "sum" }, rows, total !== chance && bounded);
}
