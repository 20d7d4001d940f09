// What the player carries, with what each thing gives and costs.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { commandButton } from "./controls.js";
import { FIGHT_STATS } from "./status.js";
import { t } from "./strings.js";

/** @import { Item, Scene } from "./types.js" */

/** @param {Scene} scene */
export function bag(scene) {
  const { me, items } = scene.view;
  const carried = Object.keys(items).filter((id) => me.bag[id] > 0);
  const rows = carried.map((id) => row(scene, id));
  return panel(t().bag, rows.length ? h("ul", {}, rows) : h("p", { class: "muted" }, t().emptyBag));
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function row(scene, id) {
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
        traits(item),
      ),
    ),
    item.slot !== "" &&
      commandButton(scene, t()[verb], { do: verb, item: id }, { "data-key": `wear:${id}` }),
    item.heals > 0 && commandButton(scene, t().use, { do: "use", item: id }),
  );
}

/** @param {Item} item */
function traits(item) {
  const { weapon } = item;
  const stats = /** @type {const} */ ([...FIGHT_STATS, "exploration", "exposure"])
    .filter((stat) => item[stat] !== 0)
    .map((stat) => {
      const raises = item[stat] > 0;
      const helps = stat === "exposure" ? !raises : raises;
      const label = `${t().stats[stat]} ${raises ? "+" : ""}${item[stat]}`;
      return h("span", { class: helps ? "gain" : "cost", title: t().statHelp[stat] }, label);
    });
  return [
    weapon && h("span", { class: "gain" }, t().hit(weapon.hit)),
    ...stats,
    weapon?.pursues && h("span", { class: "gain" }, t().pursues),
    weapon && h("span", { class: "cost" }, t().noise(weapon.noise)),
    item.heals > 0 && h("span", { class: "gain" }, t().heals(item.heals)),
  ];
}
