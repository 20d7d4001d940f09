// The panel of a card or a relic, with what can be done with it.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { cardText } from "../parts/short.js";
import { nameTag, starsOf } from "../parts/token.js";
import { t as common } from "../strings.js";
import { cardKind } from "./shop.js";
import { coins } from "./status.js";
import { t } from "./strings.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Card } from "../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Recruit } from "./types.js" */

/**
 * @param {Desk} desk
 * @param {number} card
 */
export function handPanel(desk, card) {
  const { id, refund } = desk.view.hand[card];
  const takers = desk.view.recruits.map((recruit) => teachButton(desk, card, recruit));
  const sell = sellButton(() => desk.act({ do: "sell_card", card }, null), refund);
  return cardPanel(desk, id, [t().giveTo, t().feedTo], [sell], takers);
}

/**
 * @param {Desk} desk
 * @param {number} card
 * @param {Recruit} recruit
 */
function teachButton(desk, card, recruit) {
  const { uid, at, piece, cards, card_slots } = recruit;
  const facts = `${at ? t().fielded : t().bench} · 🎴 ${cards.length}/${card_slots}`;
  const label = [
    h("span", { class: "portrait", "aria-hidden": true }, piece.icon),
    h("span", {}, h("b", {}, say(piece.name), starsOf(piece.stars)), h("small", {}, facts)),
    nameTag(desk.tagOf(recruit)),
  ];
  return button(label, () => desk.slot(card, recruit), {
    disabled: !desk.session.allows({ do: "slot_card", card, recruit: uid }),
    title: t().cardSlots(cards.length, card_slots),
    "data-key": `teach-${uid}`,
  });
}

/**
 * @param {Desk} desk
 * @param {string} id
 * @param {[string, string]} help for a card that stays, and for a consumable
 * @param {HTMLElement[]} actions
 * @param {HTMLElement[]} [takers]
 */
export function cardPanel(desk, id, help, actions, takers) {
  const recipe = lookUp(desk.catalog.recipes, id);
  return textPanel(desk, recipe, cardKind(recipe), [
    h("div", { class: "actions" }, actions),
    h("p", { class: "card-text" }, help[recipe.consumable ? 1 : 0]),
    takers && h("div", { class: "takers" }, takers),
  ]);
}

/**
 * @param {Desk} desk
 * @param {Card & {consumable?: boolean}} card a recipe's or a relic's
 * @param {string} kind
 * @param {Child} uses
 */
export function textPanel(desk, card, kind, uses) {
  return h(
    "section",
    { class: ["panel piece-panel card", card.consumable && "consumable"] },
    h(
      "header",
      {},
      h("span", { class: "face" }, card.icon),
      h("h2", {}, say(card.name)),
      h("small", {}, kind),
      button("✕", () => desk.select(null), { kind: "quiet", "aria-label": common().close, "data-key": "close-panel" }),
    ),
    h("div", { class: "preview" }, cardText(card)),
    uses,
  );
}

/**
 * @param {() => unknown} sell
 * @param {number} refund
 */
export function sellButton(sell, refund) {
  return button([t().sell, coins(refund)], sell, { "data-key": "sell" });
}
