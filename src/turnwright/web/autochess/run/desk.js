// What the player is looking at between battles, and what each gesture asks of the run.

import { markLearned } from "../../shell/hints.js";
import { placeOf, samePlace } from "../parts/board.js";
import { lookUp } from "../parts/catalog.js";
import { drag } from "../parts/drag.js";

/** @import { Catalog, Position } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Command, Recruit, Selection } from "./types.js" */

const HOME_CELL = ".cell.left";

export class Desk {
  /** @type {Selection | null} */
  selection = null;

  /**
   * @param {Catalog} catalog
   * @param {Session} session
   * @param {(command: Command) => Promise<boolean>} send
   * @param {(changed: boolean) => void} redraw
   */
  constructor(catalog, session, send, redraw) {
    this.catalog = catalog;
    this.session = session;
    this.send = send;
    this.redraw = redraw;
  }

  get view() {
    return this.session.view;
  }

  /**
   * @param {Command} command
   * @param {Selection | null} [next] what to look at once it is done
   */
  async act(command, next) {
    const done = await this.send(command);
    if (done) markLearned(`autochess.${command.do}`);
    if (done && next !== undefined) this.selection = next;
    this.redraw(done);
    return done;
  }

  /** @param {Selection | null} selection the same one again lets it go */
  select(selection) {
    this.selection = selection && this.selected(selection.kind) === selection.key ? null : selection;
    this.redraw(false);
  }

  /** @param {Selection["kind"]} kind */
  selected(kind) {
    return this.selection?.kind === kind ? this.selection.key : null;
  }

  /** @param {number | null} uid */
  recruit(uid) {
    return this.view.recruits.find((recruit) => recruit.uid === uid);
  }

  /** @param {Position} at */
  recruitAt(at) {
    return this.view.recruits.find((recruit) => recruit.at && samePlace(recruit.at, at));
  }

  /** @param {Position} at */
  pickCell(at) {
    const [there, chosen] = [this.recruitAt(at), this.recruit(this.selected("recruit"))];
    const opponent = this.view.teams.right.units.findIndex((unit) => samePlace(unit.at, at));
    if (opponent >= 0) this.select({ kind: "opponent", key: opponent });
    else if (chosen && !(there && chosen.at)) this.place(chosen, at, null);
    else if (there) this.pickRecruit(there);
    else this.select(null);
  }

  /** @param {Recruit} recruit */
  pickRecruit(recruit) {
    const card = this.selected("card");
    if (card === null) this.select({ kind: "recruit", key: recruit.uid });
    else this.slot(card, recruit);
  }

  /**
   * @param {Recruit} recruit
   * @param {Position} at
   * @param {Selection | null} [next]
   */
  place(recruit, at, next) {
    this.act({ do: "place", recruit: recruit.uid, at }, next);
  }

  /** @param {number} offer */
  buy(offer) {
    return this.act({ do: "buy", offer }, null);
  }

  /**
   * An active at the bottom would seldom be reached, so it goes on top unless told otherwise.
   * @param {number} card
   * @param {Recruit} recruit
   * @param {HTMLElement} [row] the entry that it was dropped on
   */
  slot(card, { uid, piece }, row) {
    const { goes_in: list, consumable } = lookUp(this.catalog.recipes, this.view.hand[card].id);
    const usual = list === "actives" ? 0 : piece.passives.length;
    const index = row?.matches(`.${list} .entry[data-index]`) ? Number(row.dataset.index) : usual;
    // On a phone the piece's panel would cover what a consumable does.
    this.act({ do: "slot_card", card, recruit: uid, index }, consumable ? null : { kind: "recruit", key: uid });
  }

  /**
   * @param {Recruit} recruit
   * @param {PointerEvent} press
   */
  dragRecruit(recruit, press) {
    drag(press, recruit.piece.icon, `${HOME_CELL}, .bench, .shop`, (target) => {
      if (target?.matches(".cell")) this.place(recruit, placeOf(target));
      else if (target) this.act({ do: target.matches(".shop") ? "sell" : "bench", recruit: recruit.uid });
    });
  }

  /**
   * @param {number} card
   * @param {string} icon
   * @param {PointerEvent} press
   */
  dragCard(card, icon, press) {
    const targets = `${HOME_CELL}.held, [data-recruit], .own .entry, .own .piece-panel, .shop`;
    drag(press, icon, targets, (target) => {
      if (target?.matches(".shop")) this.act({ do: "sell_card", card }, null);
      else if (target) {
        const recruit = this.#recruitUnder(target);
        if (recruit) this.slot(card, recruit, target);
      }
    });
  }

  /**
   * Buys it, and puts it where it was dropped if it can go there.
   * @param {number} offer
   * @param {string} icon
   * @param {PointerEvent} press
   */
  dragOffer(offer, icon, press) {
    drag(press, icon, `${HOME_CELL}, [data-recruit], .bench, .hand`, async (target) => {
      const { recruits, hand, offers } = this.view;
      if (!target || !(await this.buy(offer)) || target.matches(".rack")) return;
      const there = this.#recruitUnder(target);
      if (offers[offer]?.kind === "card" && there) return this.slot(hand.length, there);
      const hired = this.view.recruits.find(({ uid }) => !recruits.some((old) => old.uid === uid));
      if (!hired || hired === there || !target.matches(".cell")) return;
      if (hired.at || there) this.place(hired, placeOf(target));
    });
  }

  /** @param {HTMLElement} target */
  #recruitUnder(target) {
    if (target.matches(".cell")) return this.recruitAt(placeOf(target));
    return this.recruit(Number(target.dataset.recruit ?? this.selected("recruit")));
  }
}
