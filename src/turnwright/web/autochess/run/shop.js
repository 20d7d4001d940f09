// Today's offers, or the relics to choose among first.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { lookUp, traitsOf } from "../parts/catalog.js";
import { growthMark } from "../parts/growth.js";
import { plainShort } from "../parts/short.js";
import { t as common } from "../strings.js";
import { dragOffer } from "./dragging.js";
import { coins } from "./status.js";
import { t } from "./strings.js";

/** @import { Catalog, PieceCard } from "../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Offer } from "./types.js" */

/** @param {Desk} desk */
export function shop(desk) {
  const price = priceTag(desk.view.reroll_price, desk.catalog.run.reroll_price);
  const label = [h("span", { class: "portrait" }, "🎲"), t().reroll, price];
  return h(
    "section",
    { class: "shop", "aria-label": t().shop },
    desk.sellZone,
    desk.view.offers.map((offer, index) =>
      offer ? stall(desk, offer, index) : h("div", { class: "offer sold" }),
    ),
    button(label, () => desk.act({ do: "reroll" }, null), {
      class: "button reroll",
      "aria-disabled": !desk.session.allows({ do: "reroll" }),
      "data-key": "reroll",
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {Offer} offer
 * @param {number} index
 */
function stall(desk, { kind, id, price, usual_price, locked, twins, piece }, index) {
  const { recipes, run } = desk.catalog;
  const card = piece ?? lookUp(recipes, id);
  const name = say(card.name);
  const merges = twins + 1 >= run.merge_count;
  const isPicked = desk.selected("offer") === index;
  const note = "tier" in card ? pieceNote(desk.catalog, card) : h("span", {}, cardKind(card));
  const look = h(
    "button",
    {
      type: "button",
      class: ["wares", "card" in card && "told"],
      "aria-pressed": isPicked,
      "data-key": `offer-${index}`,
      onclick: () => desk.select({ kind: "offer", key: index }),
      onpointerdown: (press) => dragOffer(desk, index, card.icon, press),
    },
    h("span", { class: "portrait", "aria-hidden": true }, card.icon),
    h("b", {}, name),
    h("small", {}, note),
    "card" in card && h("span", { class: "gist" }, plainShort(card)),
    piece && growthMark(piece),
  );
  const rank = "tier" in card ? `tier-${card.tier}` : card.consumable && "consumable";
  return h(
    "div",
    { class: ["offer", kind, rank, locked && "locked", merges && "merges", isPicked && "picked"] },
    h("div", { class: "showcase" }, look),
    "tier" in card && h("span", { class: "rank", title: common().tier(card.tier) }, card.tier),
    twins > 0 && h("span", { class: "twins" }, merges ? t().merges : t().pairs),
    button(priceTag(price, usual_price), () => desk.buy(index), {
      class: "button price",
      "aria-label": t().buyNamed(name, price) + (price === usual_price ? "" : ` (${t().usually(usual_price)})`),
      "aria-disabled": !desk.session.allows({ do: "buy", offer: index }),
      "data-key": `buy-${index}`,
    }),
    button(h("span", {}, locked ? "🔒" : "🔓"), () => desk.act({ do: "lock", offer: index }), {
      class: "button lock",
      title: t().lockHelp,
      "aria-label": `${t().lock} ${name}`,
      "aria-pressed": locked,
      "data-key": `lock-${index}`,
    }),
  );
}

/**
 * @param {number} price
 * @param {number} usual
 */
function priceTag(price, usual) {
  if (price === usual) return coins(price);
  const change = price < usual ? "cheaper" : "dearer";
  return h("span", { class: ["repriced", change], title: t().usually(usual) }, coins(price), h("s", {}, usual));
}

/**
 * @param {Catalog} catalog
 * @param {PieceCard} piece
 */
function pieceNote(catalog, piece) {
  const traits = traitsOf(catalog, piece);
  // Two names do not fit, and a low stall has room for icons alone.
  if (traits.length > 1 && traits.every(({ icon }) => icon)) return traits.map(({ icon }) => icon).join(" ");
  if (traits.length) return traits.flatMap(({ icon, name }) => [icon, h("span", {}, ` ${say(name)} `)]);
  return h("span", {}, piece.families.map(say).join(" · ") || common().tier(piece.tier));
}

/** @param {Catalog["recipes"][number]} recipe */
export function cardKind({ consumable, goes_in }) {
  return consumable ? t().consumable : t().cardKind[goes_in];
}

/** @param {Desk} desk */
export function relicChoice(desk) {
  const options = desk.view.relic_choices.map((id, choice) => {
    const relic = lookUp(desk.catalog.relics, id);
    const face = [
      h("span", { class: "portrait", "aria-hidden": true }, relic.icon),
      h("b", {}, say(relic.name)),
      h("span", { class: "gist" }, plainShort(relic)),
    ];
    const isPicked = desk.selected("relic") === choice;
    const look = button(face, () => desk.select({ kind: "relic", key: choice }), {
      class: "wares told",
      "aria-pressed": isPicked,
      "data-key": `read-relic-${choice}`,
    });
    const take = takeButton(desk, choice, `choice-${choice}`);
    return h("div", { class: ["offer relic-option", isPicked && "picked"] }, h("div", { class: "showcase" }, look), take);
  });
  return h("section", { class: "relic-choice" }, h("h2", {}, t().chooseRelic), h("div", {}, options));
}

/**
 * @param {Desk} desk
 * @param {number} choice
 * @param {string} key
 */
export function takeButton(desk, choice, key) {
  const { name } = lookUp(desk.catalog.relics, desk.view.relic_choices[choice]);
  return button(t().take, () => desk.act({ do: "choose_relic", choice }, null), {
    kind: "primary",
    "aria-label": `${t().take} ${say(name)}`,
    "data-key": key,
  });
}
