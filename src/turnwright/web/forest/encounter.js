// The two sides of a fight, and the choice between attacking and running.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { carried } from "./bag.js";
import { signed } from "./cards.js";
import { commandButton } from "./controls.js";
import { creatures, explain, topics } from "./guide.js";
import { lines } from "./log.js";
import { choiceMade } from "./presence.js";
import { signs } from "./signs.js";
import { health, statusTags } from "./status.js";
import { t } from "./strings.js";
import { find } from "./turn.js";

/** @import { Encounter, Figure, Odds, Scene, View } from "./types.js" */

/** @typedef {{figure: Figure, foe: Figure, name: string, hit: Odds}} Side */

const LINES_SHOWN = 3;

/**
 * @param {Scene} scene
 * @param {Encounter} encounter
 */
export function encounterPanel(scene, encounter) {
  const { view } = scene;
  const sides = sidesOf(view, encounter);
  const noRetreat = encounter.forced ? t().forced : view.me.held ? signs().held(view.me.held) : t().noWayOut;
  const explainOdds = () =>
    explain(
      t().encounter,
      h("div", { class: "sides" }, sides.map((each) => h("div", { class: "side" }, h("h3", {}, each.name), reckoning(view, each)))),
      topics(view, ["striking", "life", "wounds"]),
      creatures(view, [view.characters[encounter.opponent.id]]),
    );
  return h(
    "section",
    { class: "panel encounter", "aria-label": t().encounter },
    h("h2", {}, t().encounter, h("small", {}, t().exchange(encounter.round))),
    h(
      "div",
      { class: "tale", tabindex: 0 },
      h("div", { class: "sides" }, sides.map((each) => side(view, each, explainOdds))),
      h("ul", { class: "blows", "aria-live": "polite" }, lines(scene, scene.news).slice(-LINES_SHOWN)),
    ),
    choiceMade(view),
    !encounter.can_retreat && h("p", { class: "muted" }, noRetreat),
    usables(scene),
    h(
      "div",
      { class: "verbs" },
      commandButton(scene, t().attack, { do: "choose", choice: "attack" }, { kind: "danger", shortcut: "F", "aria-pressed": encounter.choice && encounter.choice === "attack" }),
      commandButton(scene, t().retreat, { do: "choose", choice: "retreat" }, { shortcut: "R", "aria-pressed": encounter.choice && encounter.choice === "retreat" }),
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
  return buttons.length > 0 && h("div", { class: "extras usables" }, buttons);
}

/**
 * @param {View} view
 * @param {Encounter} encounter
 * @returns {Side[]}
 */
function sidesOf({ me, characters }, { opponent, my_odds, their_odds }) {
  return [
    { figure: me, foe: opponent, name: t().you, hit: my_odds },
    { figure: opponent, foe: me, name: say(characters[opponent.id].name), hit: their_odds },
  ];
}

/**
 * @param {View} view
 * @param {Side} fighter
 * @param {() => void} explainOdds
 */
function side(view, fighter, explainOdds) {
  const { figure, foe, name, hit } = fighter;
  const held = figure.equipment.weapon;
  const weapon = view.items[held]?.weapon;
  const needsRounds = Boolean(weapon?.magazine);
  // Only one's own magazine is known.
  const empty = figure === view.me && needsRounds && !view.me.magazines[held];
  const unsure = figure !== view.me && needsRounds;
  const [odds, caption] =
    weapon && !empty ? [`${hit.chance}%`, unsure ? t().ifLoaded : t().toHit] : ["—", weapon ? t().unloaded : t().unarmed];
  const stakes = weapon && !empty && (weapon.damage >= foe.life ? t().hitKills : t().hitTakes(weapon.damage));
  const gear = Object.values(figure.equipment).map((id) => view.items[id].icon);
  return h(
    "div",
    { class: "side" },
    h("h3", {}, name),
    h("p", { class: "traits" }, health(view, figure), h("span", { class: "kit" }, gear.join(""))),
    button([h("strong", {}, odds), h("span", {}, caption), h("span", { class: "ask" }, "?")], explainOdds, {
      class: "button quiet chance",
      "data-key": `odds:${figure.id}`,
    }),
    h("p", { class: "traits" }, stakes, figure.hidden && h("span", { class: "tag" }, t().hidden), statusTags(view, figure)),
    !empty && reckoning(view, fighter),
  );
}

/**
 * What lies behind a side's chance. A phone has room for it only on a tap.
 * @param {View} view
 * @param {Side} fighter
 */
function reckoning(view, { figure, hit }) {
  const gear = Object.values(figure.equipment).map((id) => view.items[id]);
  return h(
    "div",
    { class: "reckoning" },
    hit.weapon > 0 && sum(hit),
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
    h("dd", { class: "total" }, `${total} → ${chance}%`),
  ];
  return h("dl", { class: "sum" }, rows, total !== chance && bounded);
}
