// What dropping a piece, a card or an offer somewhere asks of the run.

import { render } from "../../shell/dom.js";
import { placeOf } from "../parts/board.js";
import { drag } from "../parts/drag.js";
import { coins } from "./status.js";
import { t } from "./strings.js";

/** @import { Desk } from "./desk.js" */
/** @import { Recruit } from "./types.js" */

const HOME_CELL = ".cell.left";
const SELL = ".sell-zone";

/**
 * @param {Desk} desk
 * @param {Recruit} recruit
 * @param {PointerEvent} press
 */
export function dragRecruit(desk, recruit, press) {
  /** @param {HTMLElement | null} target */
  function drop(target) {
    if (!target) return;
    if (target.matches(SELL)) return desk.sell(recruit);
    if (target.matches(".cell")) return desk.place(recruit, placeOf(target));
    if (!recruit.at) return;
    const benched = desk.recruit(Number(target.dataset.recruit));
    if (benched) desk.place(benched, recruit.at);
    else desk.act({ do: "bench", recruit: recruit.uid });
  }
  const targets = `${HOME_CELL}, [data-recruit], .bench, ${SELL}`;
  drag(press, recruit.piece.icon, targets, drop, sellingFor(desk, recruit.refund));
}

/**
 * @param {Desk} desk
 * @param {number} card
 * @param {string} icon
 * @param {PointerEvent} press
 */
export function dragCard(desk, card, icon, press) {
  /** @param {HTMLElement | null} target */
  function drop(target) {
    if (!target) return;
    if (target.matches(SELL)) return desk.act({ do: "sell_card", card }, null);
    const recruit = recruitUnder(desk, target);
    if (recruit) desk.slot(card, recruit, target);
  }
  const targets = `${HOME_CELL}.held, [data-recruit], .own .entry, .own .piece-panel, ${SELL}`;
  drag(press, icon, targets, drop, sellingFor(desk, desk.view.hand[card].refund));
}

/**
 * Buys it, and puts it where it was dropped if it can go there.
 * @param {Desk} desk
 * @param {number} offer
 * @param {string} icon
 * @param {PointerEvent} press
 */
export function dragOffer(desk, offer, icon, press) {
  const isCard = desk.view.offers[offer]?.kind === "card";
  const targets = isCard ? `${HOME_CELL}.held, [data-recruit], .hand` : `${HOME_CELL}, .bench`;
  drag(press, icon, targets, async (target) => {
    if (!target) return;
    const { recruits, hand } = desk.view;
    const there = target.matches(".rack") ? undefined : recruitUnder(desk, target);
    if (!(await desk.buy(offer))) return;
    if (isCard) return there && desk.slot(hand.length, there);
    const hired = desk.view.recruits.find(({ uid }) => !recruits.some((old) => old.uid === uid));
    if (!hired) return;
    if (target.matches(".cell")) {
      if (hired.at || there) desk.place(hired, placeOf(target));
    } else if (hired.at && desk.session.allows({ do: "bench", recruit: hired.uid })) {
      desk.act({ do: "bench", recruit: hired.uid });
    }
  });
}

/**
 * @param {Desk} desk
 * @param {number} refund
 */
function sellingFor({ sellZone }, refund) {
  render(sellZone, t().dropToSell, coins(refund));
  return sellZone;
}

/**
 * @param {Desk} desk
 * @param {HTMLElement} target
 */
function recruitUnder(desk, target) {
  if (target.matches(".cell")) return desk.recruitAt(placeOf(target));
  return desk.recruit(Number(target.dataset.recruit ?? desk.selected("recruit")));
}
