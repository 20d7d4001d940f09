// Where on the screen a recipe's cause and its results are.

import { spotOf } from "./happenings.js";

/** @import { Board } from "../parts/board.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Cause } from "./happenings.js" */
/** @import { Effect, Recruit } from "./types.js" */

const FIXTURES = { reroll: ".reroll", gold: ".purse", lives: ".gauge.lives", hand: ".hand", bench: ".bench" };

export class CampScene {
  /** @type {Map<number | null, Cause>} */
  #before = new Map();

  /**
   * @param {Desk} desk
   * @param {Board} board
   * @param {HTMLElement} screen
   */
  constructor(desk, board, screen) {
    this.desk = desk;
    this.board = board;
    this.screen = screen;
  }

  /** Call before the view changes: a piece that is sold or merged still acts from its place. */
  remember() {
    const { recruits } = this.desk.view;
    this.#before = new Map(recruits.map((each) => [each.uid, { spot: spotOf(this.seat(each)), gone: each.piece.icon }]));
  }

  /** @param {Recruit | undefined} recruit */
  seat(recruit) {
    const seat = recruit?.at ? this.board.cell(recruit.at) : this.screen.querySelector(`[data-recruit="${recruit?.uid}"]`);
    return seat ?? this.board.element;
  }

  /** The piece that the latest merge left. */
  merged() {
    return this.desk.recruit(this.desk.view.events.findLast((event) => event.type === "merged")?.recruit);
  }

  /**
   * One that was bought and merged at once has never had a place of its own.
   * @param {number | null} uid
   * @returns {Cause}
   */
  cause(uid) {
    const recruit = this.desk.recruit(uid);
    const gone = recruit ? undefined : this.#before.get(uid);
    return gone ?? { spot: spotOf(this.seat(recruit ?? this.merged())) };
  }

  /** @param {Effect["marks"][number]} mark */
  mark({ on, key }) {
    if (on === "recruit") return this.cause(key).spot;
    const found = this.screen.querySelector(on === "offer" ? `[data-key="offer-${key}"]` : FIXTURES[on]);
    return found && spotOf(found);
  }
}
