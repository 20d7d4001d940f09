// The panel of whatever is selected.

import { h } from "../../shell/dom.js";
import { button, toast } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { piecePanel } from "../parts/panel.js";
import { pickCard } from "../parts/picker.js";
import { standing } from "../parts/token.js";
import { t as common } from "../strings.js";
import { LISTS } from "../types.js";
import { cardPanel, handPanel, sellButton, textPanel } from "./card-panels.js";
import { takeButton } from "./shop.js";
import { coins } from "./status.js";
import { t } from "./strings.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { ListEditor } from "../parts/lists.js" */
/** @import { Piece, Preview } from "../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Offer, Recruit } from "./types.js" */
/** @typedef {{preview: Child, foreseen: Preview | null}} Forecast */

/**
 * Null if nothing is.
 * @param {Desk} desk
 * @param {Piece[]} pieces those on the board
 * @param {Forecast} forecast the selected piece's
 */
export function details(desk, pieces, forecast) {
  const { offers, hand, relic_choices } = desk.view;
  const key = desk.selection?.key ?? -1;
  const kind = desk.selection?.kind;
  const recruit = desk.recruit(desk.selected("recruit"));
  const opponent = pieces.filter(({ side }) => side === "right")[key];
  if (recruit) return recruitPanel(desk, recruit, forecast);
  if (kind === "offer" && offers[key]) return offerPanel(desk, offers[key], key);
  if (kind === "card" && hand[key]) return handPanel(desk, key);
  if (kind === "relic" && relic_choices[key]) {
    const take = h("div", { class: "actions" }, takeButton(desk, key, "take"));
    return textPanel(desk, lookUp(desk.catalog.relics, relic_choices[key]), t().relic, take);
  }
  if (kind === "opponent" && opponent) {
    const close = () => desk.select(null);
    return piecePanel(opponent, { close, ...forecast });
  }
  return null;
}

/**
 * @param {Desk} desk
 * @param {Recruit} recruit
 * @param {Forecast} forecast
 */
function recruitPanel(desk, recruit, forecast) {
  const { uid, at, piece, cards, card_slots, refund } = recruit;
  const shown = standing(desk.catalog, piece, uid, "left", at ?? [0, 0]);
  for (const list of LISTS) {
    shown[list] = piece[list].map((entry) => ({ ...entry, innate: !cards.includes(entry.id) }));
  }
  const bench = () => desk.act({ do: "bench", recruit: uid }, null);
  return piecePanel(shown, {
    close: () => desk.select(null),
    ...(at ? forecast : { preview: h("p", { class: "preview" }, t().placeIt) }),
    editor: listEditor(desk, recruit),
    actions: [
      sellButton(() => desk.sell(recruit), refund),
      at && button(t().toBench, bench, { "data-key": "bench" }),
      h("small", {}, t().cardSlots(cards.length, card_slots)),
    ],
  });
}

/**
 * @param {Desk} desk
 * @param {Recruit} recruit
 * @returns {ListEditor}
 */
function listEditor(desk, recruit) {
  /** @param {string} list @param {number} index */
  const entry = (list, index) => ({ recruit: recruit.uid, active: list === "actives", index });
  return {
    capacity: desk.catalog.limits.entries,
    reorder: (list, from, to) => desk.act({ do: "reorder", ...entry(list, from), to }),
    remove: (list, index) => desk.act({ do: "unslot_card", ...entry(list, index) }),
    add(list) {
      const hand = desk.view.hand.map(({ id }) => lookUp(desk.catalog.recipes, id));
      const fitting = hand.filter((card) => card.goes_in === list);
      if (!fitting.length) return toast(t().noCards);
      pickCard(common().add[list], fitting, (id) =>
        desk.slot(hand.indexOf(lookUp(hand, id)), recruit),
      );
    },
  };
}

/**
 * @param {Desk} desk
 * @param {Offer} offer
 * @param {number} index
 */
function offerPanel(desk, { id, price, locked, piece }, index) {
  const actions = [
    button([t().buy, coins(price)], () => desk.buy(index), {
      kind: "primary",
      shortcut: "B",
      "data-key": "buy",
    }),
    button(locked ? t().unlock : t().lock, () => desk.act({ do: "lock", offer: index }), {
      shortcut: "L",
      title: t().lockHelp,
      "data-key": "lock",
    }),
  ];
  if (!piece) return cardPanel(desk, id, [t().cardHelp, t().consumableHelp], actions);
  return piecePanel(standing(desk.catalog, piece, 0, "left", [0, 0]), { close: () => desk.select(null), actions });
}
