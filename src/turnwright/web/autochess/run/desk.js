// What the player is looking at between battles, and what each gesture asks of the run.

import { h, lasting } from "../../shell/dom.js";
import { markLearned } from "../../shell/hints.js";
import { say } from "../../shell/i18n.js";
import { button, dialog } from "../../shell/ui.js";
import { samePlace } from "../parts/board.js";
import { lookUp } from "../parts/catalog.js";
import { t } from "./strings.js";

/** @import { Catalog, Position } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Command, Recruit, Selection } from "./types.js" */

export class Desk {
  /** @type {Selection | null} */
  selection = null;
  /** It shows while a piece or a card is carried. */
  sellZone = lasting(h("div", { class: "sell-zone", hidden: true }));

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

  /** Tells whether it was bought at once. @param {number} offer */
  async buy(offer) {
    const { piece, sells = [] } = this.view.offers[offer] ?? {};
    const buy = () => this.act({ do: "buy", offer }, null);
    if (!piece || !sells.length) return buy();
    this.#askFirst(t().buy, piece, t().mergeSells(this.#cardNames(sells)), buy);
    return false;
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
    this.act({ do: "slot_card", card, recruit: uid, index }, consumable ? null : { kind: "recruit", key: uid });
  }

  /** Asks first if the hand has no room for its cards. @param {Recruit} recruit */
  sell({ uid, piece, cards }) {
    const sell = () => this.act({ do: "sell", recruit: uid }, null);
    const surplus = cards.slice(Math.max(0, this.catalog.run.hand_size - this.view.hand.length));
    if (!surplus.length) return void sell();
    this.#askFirst(t().sell, piece, t().noRoomFor(this.#cardNames(surplus)), sell);
  }

  /**
   * @param {string} verb
   * @param {Recruit["piece"]} piece
   * @param {string} warning
   * @param {() => unknown} goAhead
   */
  #askFirst(verb, piece, warning, goAhead) {
    const anyway = button(verb, goAhead, { kind: "danger", "data-key": "sell-anyway" });
    dialog(`${verb} ${say(piece.name)}`, h("p", {}, warning), [anyway]);
  }

  /** @param {readonly string[]} ids */
  #cardNames(ids) {
    return ids.map((id) => say(lookUp(this.catalog.recipes, id).name));
  }

  /** While a card looks for its piece, like pieces are lettered. @param {Recruit | undefined} recruit */
  tagOf(recruit) {
    if (!recruit || this.selected("card") === null) return undefined;
    const alike = this.view.recruits.filter(({ piece }) => piece.id === recruit.piece.id);
    return alike.length > 1 ? (10 + alike.indexOf(recruit)).toString(36).toUpperCase() : undefined;
  }
}
