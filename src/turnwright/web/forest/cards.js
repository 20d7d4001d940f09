// What an item, a trap or a status gives and costs.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { signs } from "./signs.js";
import { STATS } from "./stats.js";
import { t } from "./strings.js";

/** @import { Item, Legend, Status } from "./types.js" */

/** @param {number} value */
export function signed(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/**
 * The server's words for what a card's effects do.
 * @param {Pick<Item, "lines">} [card]
 */
export function effectLines(card) {
  return (card?.lines ?? []).map((line) => h("p", { class: "effect" }, say(line)));
}

/**
 * Spells out each status that the effects put on someone, since their lines only name it.
 * @param {Legend} legend
 * @param {Item["effects"]} effects
 */
export function statusesFrom({ status_kinds }, effects) {
  const applied = effects.flatMap(({ steps }) => steps).filter((step) => step.do === "apply");
  return [...new Set(applied.map(({ what }) => status_kinds[what]))].map((card) =>
    h(
      "p",
      { class: "traits muted" },
      h("b", {}, `${card.icon} ${say(card.name)}`),
      statChanges(card),
      card.lines.map((line) => h("span", {}, say(line))),
    ),
  );
}

/** @param {import("./types.js").TrapKind} [trap] */
export function trapTraits(trap) {
  return trap && [
    trap.wounds > 0 && trade(true, signs().trapWounds(trap.wounds)),
    trap.holds > 0 && trade(true, signs().trapHolds(trap.holds)),
    trap.noise > 0 && trade(true, signs().trapNoise(trap.noise)),
  ];
}

/**
 * @param {Item | Status} card
 * @param {Item} [rival]
 */
export function statChanges(card, rival) {
  const [mine, theirs] = [numbers(card), rival && numbers(rival)];
  return STATS.filter(({ id }) => id !== "hit").map(({ id, label, tip, harms, ofWeapon }) => {
    const change = (mine[id] ?? 0) - (theirs?.[id] ?? 0);
    const amount = !rival && ofWeapon ? change : signed(change);
    const words = `${say(label)} ${amount}`;
    return change !== 0 && trade(harms ? change < 0 : change > 0, words, say(tip));
  });
}

/**
 * @param {number} chance
 * @param {number} [rivals] that of the weapon in hand
 */
export function hitChance(chance, rivals = chance) {
  const change = chance - rivals;
  return trade(change >= 0, `${t().stats.hit} ${chance}%${change ? ` (${signed(change)})` : ""}`);
}

/**
 * What an item gives and costs, but for its chance to hit. Beside a rival, only how the two differ.
 * @param {Item} item
 * @param {Item} [rival] what is equipped in its slot
 */
export function traits(item, rival) {
  const pursues = Boolean(item.weapon?.pursues);
  const differences = [
    ...statChanges(item, rival),
    pursues !== Boolean(rival?.weapon?.pursues) &&
      trade(pursues, pursues ? t().pursues : t().cannotPursue),
    item.compass && trade(true, signs().pointsTheWay),
    item.heals > 0 && trade(true, t().heals(item.heals)),
  ].filter(Boolean);
  if (!rival) return differences;
  const alike = !differences.length && !item.lines.length && !rival.lines.length && item.weapon?.hit === rival.weapon?.hit;
  return [h("span", { class: "muted versus" }, (alike ? t().sameAs : t().insteadOf)(say(rival.name))), ...differences];
}

/** @param {Partial<Item>} item @returns {Record<string, any>} */
function numbers(item) {
  return { ...item, ...item.weapon };
}

/**
 * @param {boolean} helps
 * @param {string} label
 * @param {string} [title]
 */
export function trade(helps, label, title) {
  return h("span", { class: helps ? "gain" : "cost", title }, label);
}
