// What the player carries, with what each thing gives and costs.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { choicesFor } from "./aim.js";
import { effectLines, hitChance, statusesFrom, trade, traits, trapTraits } from "./cards.js";
import { commandButton } from "./controls.js";
import { effectWords } from "./effect-words.js";
import { signs } from "./signs.js";
import { t } from "./strings.js";
import { find } from "./turn.js";

/** @import { Scene, View } from "./types.js" */

const KEYS = ["", "Shift+"].flatMap((held) => [..."1234567890"].map((digit) => held + digit));

/**
 * The bag's rows. The first twenty have keys.
 * @param {View} view
 */
export function carried({ me, items }) {
  const ids = Object.keys(items).filter((id) => me.bag[id] > 0);
  return ids.map((id, place) => ({ id, shortcut: KEYS.at(place) }));
}

/**
 * Whether something could go into a slot that is empty.
 * @param {Scene} scene
 */
export function holdsUnusedGear({ view, offers }) {
  return offers.some((offer) => offer.do === "equip" && !view.me.equipment[view.items[offer.item].slot]);
}

/** @param {Scene} scene */
export function bag(scene) {
  const rows = carried(scene.view).map(({ id, shortcut }) => row(scene, id, shortcut));
  return panel(t().bag, rows.length ? h("ul", {}, rows) : h("p", { class: "muted" }, t().emptyBag));
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {string} [shortcut]
 */
function row(scene, id, shortcut) {
  const { me, items, primer } = scene.view;
  const item = items[id];
  const worn = me.equipment[item.slot] === id;
  const rival = worn ? "" : me.equipment[item.slot];
  const chance = primer.chances[id];
  const trap = scene.view.trap_kinds[item.trap];
  const supply = item.burns ? effectWords().fuel : effectWords().charges;
  const magazine = item.weapon?.magazine ?? 0;
  const loaded = me.magazines[id] ?? 0;
  return h(
    "li",
    { class: ["item", worn && "worn"], "data-key": `item:${id}` },
    h("span", { class: "icon", "aria-hidden": true }, item.icon),
    h("strong", {}, say(item.name), me.bag[id] > 1 && ` ×${me.bag[id]}`),
    h("span", { class: "uses" }, uses(scene, id, shortcut), worn && h("span", { class: "in-use" }, t().worn)),
    h(
      "div",
      { class: "about" },
      h(
        "p",
        { class: "traits" },
        magazine > 0 && h("span", { class: [!loaded && "cost"] }, t().loaded(loaded, magazine)),
        item.charges > 0 && h("span", { class: [!me.charges[id] && "cost"] }, supply(me.charges[id], item.charges)),
        chance && hitChance(chance.plain, primer.chances[rival]?.plain),
        traits(item, items[rival]),
        trapTraits(trap),
        purposes(scene.view, id),
      ),
      chance && h("p", { class: "traits muted" }, t().chances(chance.against_starter, chance.from_hiding)),
      effectLines(item),
      effectLines(trap),
      statusesFrom(scene.view, [...item.effects, ...(trap?.effects ?? [])]),
    ),
  );
}

/**
 * A button for each way of using an item. The row's key goes to the first that is on offer.
 * "In use" takes the place of Equip, so that no second tap, however slow, lands on Stow.
 * @param {Scene} scene
 * @param {string} item
 * @param {string} [key]
 */
function uses(scene, item, key) {
  const { slot, trap, effects } = scene.view.items[item];
  /** @param {...string} triggers */
  const heeds = (...triggers) => effects.some(({ when }) => triggers.includes(when));
  const wear = scene.view.me.equipment[slot] === item ? "unequip" : "equip";
  const verbs = /** @type {const} */ ([
    slot !== "" && wear,
    heeds("used", "used_in_fight") && "use",
    heeds("thrown") && "throw",
    heeds("used_on_passage") && "use_on",
    trap !== "" && "set_trap",
  ]).filter((verb) => verb !== false);
  const keyed = verbs.find((verb) => find(scene.offers, { do: verb, item })) ?? verbs[0];
  return verbs.map((verb) => {
    const shortcut = verb === keyed ? key : undefined;
    if (verb === "throw" || verb === "use_on") return aimButton(scene, verb, item, shortcut);
    const label = verb === "set_trap" ? signs().setTrap : t()[verb];
    const name = `${verb === wear ? "wear" : verb}:${item}`;
    return commandButton(scene, label, { do: verb, item }, { "data-key": name, shortcut });
  });
}

/**
 * Pressed again, it cancels.
 * @param {Scene} scene
 * @param {"throw" | "use_on"} verb
 * @param {string} item
 * @param {string} [shortcut]
 */
function aimButton({ view, offers, aim, takeAim }, verb, item, shortcut) {
  const choices = choicesFor(offers, { do: verb, item });
  const first = choices.find(({ to }) => `${to}` === `${view.me.at}`) ?? choices.at(0);
  const pressed = aim?.do === verb && aim.item === item;
  return button(effectWords().verbs[verb], () => takeAim(pressed || !first ? null : first), {
    disabled: !first,
    shortcut,
    "aria-keyshortcuts": shortcut,
    "aria-pressed": pressed,
    "data-key": `${verb}:${item}`,
  });
}

/**
 * What a thing with no numbers of its own is for.
 * @param {View} view
 * @param {string} id
 */
function purposes({ items, story, rooms }, id) {
  const guns = Object.values(items).filter(({ weapon }) => weapon?.ammo === id);
  return [
    guns.map((gun) => trade(true, signs().loads(say(gun.name)))),
    story?.goals.some(({ has }) => id in has) && trade(true, signs().forStory),
    rooms.some(({ doors }) => doors.some(({ key, locked }) => locked && key === id)) &&
      trade(true, signs().opensDoor),
  ];
}
