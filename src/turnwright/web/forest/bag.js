// What the player carries, with what each thing gives and costs.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { commandButton } from "./controls.js";
import { signs } from "./signs.js";
import { STATS } from "./stats.js";
import { signed } from "./status.js";
import { t } from "./strings.js";

/** @import { Item, Scene } from "./types.js" */

/** @param {Scene} scene */
export function bag(scene) {
  const { me, items } = scene.view;
  const carried = Object.keys(items).filter((id) => me.bag[id] > 0);
  const rows = carried.map((id, place) => row(scene, id, place < 9 ? `${place + 1}` : undefined));
  return panel(t().bag, rows.length ? h("ul", {}, rows) : h("p", { class: "muted" }, t().emptyBag));
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {string} [shortcut]
 */
function row(scene, id, shortcut) {
  const { me, items } = scene.view;
  const item = items[id];
  const worn = me.equipment[item.slot] === id;
  const verb = worn ? "unequip" : "equip";
  const magazine = item.weapon?.magazine ?? 0;
  const loaded = me.magazines[id] ?? 0;
  return h(
    "li",
    { class: ["item", worn && "worn"] },
    h("span", { class: "icon", "aria-hidden": true }, item.icon),
    h(
      "div",
      {},
      h("strong", {}, say(item.name), me.bag[id] > 1 && ` ×${me.bag[id]}`),
      h(
        "p",
        { class: "traits" },
        magazine > 0 && h("span", { class: [!loaded && "cost"] }, t().loaded(loaded, magazine)),
        traits(item, worn ? undefined : items[me.equipment[item.slot]]),
        trapTraits(scene.view.trap_kinds[item.trap]),
        purposes(scene.view, id),
      ),
    ),
    item.slot !== "" &&
      commandButton(scene, t()[verb], { do: verb, item: id }, { "data-key": `wear:${id}`, shortcut }),
    item.heals > 0 && commandButton(scene, t().use, { do: "use", item: id }, { shortcut }),
    item.trap !== "" && commandButton(scene, signs().setTrap, { do: "set_trap", item: id }, { shortcut }),
  );
}

/**
 * What a thing with no numbers of its own is for.
 * @param {import("./types.js").View} view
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

/** @param {import("./types.js").TrapKind} [trap] */
function trapTraits(trap) {
  return trap && [
    trap.wounds > 0 && trade(true, signs().trapWounds(trap.wounds)),
    trap.holds > 0 && trade(true, signs().trapHolds(trap.holds)),
    trap.noise > 0 && trade(true, signs().trapNoise(trap.noise)),
  ];
}

/**
 * What an item gives and costs. Beside a rival, only how the two differ.
 * @param {Item} item
 * @param {Item} [rival] what is equipped in its slot
 */
function traits(item, rival) {
  const [mine, theirs] = [numbers(item), rival && numbers(rival)];
  const changes = STATS.map(({ id, label, tip, harms, ofWeapon }) => {
    const change = (mine[id] ?? 0) - (theirs?.[id] ?? 0);
    const amount = !rival && ofWeapon ? change : signed(change);
    const words = `${say(label)} ${amount}${id === "hit" ? "%" : ""}`;
    return change !== 0 && trade(harms ? change < 0 : change > 0, words, say(tip));
  });
  const pursues = Boolean(item.weapon?.pursues);
  const differences = [
    ...changes,
    pursues !== Boolean(rival?.weapon?.pursues) &&
      trade(pursues, pursues ? t().pursues : t().cannotPursue),
    item.compass && trade(true, signs().pointsTheWay),
    item.heals > 0 && trade(true, t().heals(item.heals)),
  ].filter(Boolean);
  if (!rival) return differences;
  const heading = differences.length ? t().insteadOf : t().sameAs;
  return [h("span", { class: "muted versus" }, heading(say(rival.name))), ...differences];
}

/** @param {Item} item @returns {Record<string, any>} */
function numbers(item) {
  return { ...item, ...item.weapon };
}

/**
 * @param {boolean} helps
 * @param {string} label
 * @param {string} [title]
 */
function trade(helps, label, title) {
  return h("span", { class: helps ? "gain" : "cost", title }, label);
}
