// The two teams being set up. The browser keeps them.

import { recall, remember } from "../../shell/storage.js";
import { homeOf, samePlace } from "../parts/board.js";
import { lookUp } from "../parts/catalog.js";
import { standing } from "../parts/token.js";
import { LISTS, SIDES } from "../types.js";
import { followGivers } from "./growth.js";
import { salvage } from "./salvage.js";

/** @import { Catalog, ListName, Piece, Position, Side, Team, Teams, Unit } from "../types.js" */

const KEY = "autochess.sandbox";
const GUEST_KEY = "autochess.sandbox_guest";
const UNDO_DEPTH = 50;

export class Draft {
  /** @type {{teams: Teams, guest: Side | undefined}[]} */
  #earlier = [];

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    this.teams = salvage(catalog, recall(KEY));
    /** The side whose team came from a code, until it is empty. */
    this.guest = SIDES.find((side) => side === recall(GUEST_KEY) && this.teams[side].units.length > 0);
  }

  /** In the order in which a battle numbers them. */
  get units() {
    return SIDES.flatMap((side) => this.teams[side].units);
  }

  get canFight() {
    return SIDES.every((side) => this.teams[side].units.length > 0);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Position} at */
  unitAt(at) {
    return this.units.find((unit) => samePlace(unit.at, at));
  }

  /**
   * Makes one change that can be undone.
   * @param {() => unknown} edit
   */
  change(edit) {
    const before = structuredClone(this.#state);
    const places = SIDES.map((side) => [...this.teams[side].units]);
    edit();
    for (const units of places) followGivers(units, this.teams);
    if (this.guest && !this.teams[this.guest].units.length) this.guest = undefined;
    if (JSON.stringify(before) === JSON.stringify(this.#state)) return;
    this.#earlier = [...this.#earlier, before].slice(-UNDO_DEPTH);
    this.#keep();
  }

  undo() {
    Object.assign(this, this.#earlier.pop());
    this.#keep();
  }

  /**
   * @param {Team} team a code's
   * @param {Side} side
   */
  welcome(team, side) {
    [this.teams[side], this.guest] = [team, side];
  }

  clear() {
    this.teams = salvage(this.catalog, null);
    this.guest = undefined;
  }

  /** @param {Position} at */
  lift(at) {
    const unit = this.unitAt(at);
    for (const team of Object.values(this.teams))
      team.units = team.units.filter((each) => each !== unit);
    return unit;
  }

  /**
   * It joins the team whose half it is, in place of any piece there.
   * @param {Omit<Unit, "at">} unit
   * @param {Position} at
   */
  put(unit, at) {
    const side = homeOf(this.catalog.board, at);
    if (!side) return;
    this.lift(at);
    this.teams[side].units.push(Object.assign(unit, { at }));
  }

  /**
   * @param {Position} from
   * @param {Position} to
   */
  swap(from, to) {
    const [moved, displaced] = [this.lift(from), this.lift(to)];
    if (moved) this.put(moved, to);
    if (displaced) this.put(displaced, from);
  }

  /**
   * The unit's list as ids that can be edited in place.
   * @param {Unit} unit
   * @param {ListName} list
   */
  ownList(unit, list) {
    return (unit[list] ??= this.#cardOf(unit)[list].map((entry) => entry.id));
  }

  /**
   * A unit as it is drawn until the server has worked out its numbers.
   * @param {Unit} unit
   * @param {number} id
   * @returns {Piece}
   */
  asPiece(unit, id) {
    const card = this.#cardOf(unit);
    const [actives, passives] = LISTS.map((list) => {
      const known = [...card[list], ...this.catalog.recipes];
      return (
        unit[list]?.flatMap((recipe) => known.find((each) => each.id === recipe) ?? []) ??
        card[list]
      );
    });
    const side = homeOf(this.catalog.board, unit.at) ?? "left";
    return standing(this.catalog, { ...card, stars: unit.stars ?? 1, actives, passives }, id, side, unit.at);
  }

  get #state() {
    return { teams: this.teams, guest: this.guest };
  }

  #keep() {
    remember(KEY, this.teams);
    remember(GUEST_KEY, this.guest ?? null);
  }

  /** @param {Unit} unit */
  #cardOf(unit) {
    return lookUp([...this.catalog.pieces, ...this.catalog.extra_pieces], unit.piece);
  }
}
