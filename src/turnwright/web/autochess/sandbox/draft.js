// The two teams being set up. The browser keeps them.

import { recall, remember } from "../../shell/storage.js";
import { homeOf, samePlace } from "../parts/board.js";
import { lookUp } from "../parts/catalog.js";
import { standing } from "../parts/token.js";
import { LISTS, SIDES } from "../types.js";
import { followGivers, keptGrowth } from "./growth.js";

/** @import { Catalog, ListName, Piece, Position, Side, Teams, Unit } from "../types.js" */

const KEY = "autochess.sandbox";
const UNDO_DEPTH = 50;

export class Draft {
  /** @type {Teams[]} */
  #earlier = [];

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    this.teams = salvage(catalog, recall(KEY));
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
    const before = structuredClone(this.teams);
    const places = SIDES.map((side) => [...this.teams[side].units]);
    edit();
    for (const units of places) followGivers(units, this.teams);
    if (JSON.stringify(before) === JSON.stringify(this.teams)) return;
    this.#earlier = [...this.#earlier, before].slice(-UNDO_DEPTH);
    remember(KEY, this.teams);
  }

  undo() {
    this.teams = this.#earlier.pop() ?? this.teams;
    remember(KEY, this.teams);
  }

  clear() {
    this.teams = salvage(this.catalog, null);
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

  /** @param {Unit} unit */
  #cardOf(unit) {
    return lookUp([...this.catalog.pieces, ...this.catalog.extra_pieces], unit.piece);
  }
}

/**
 * Keeps what still makes sense: the content may have changed since the teams were stored.
 * @param {Catalog} catalog
 * @param {any} kept
 * @returns {Teams}
 */
function salvage({ board, limits, pieces, extra_pieces, recipes, relics }, kept) {
  /** @type {(ids: unknown, cards: {id: string}[], most: number) => string[]} */
  const known = (ids, cards, most) =>
    (Array.isArray(ids) ? ids : [])
      .filter((id) => cards.some((card) => card.id === id))
      .slice(0, most);

  /** @param {Side} side */
  function team(side) {
    /** @type {any[]} */
    const stored = Array.isArray(kept?.[side]?.units) ? kept[side].units : [];
    /** @type {Unit[]} */
    const units = [];
    for (const old of stored) {
      const at = board.homes[side].find((home) => samePlace(home, old?.at ?? []));
      const card = [...pieces, ...extra_pieces].find(({ id }) => id === old?.piece);
      if (!at || !card || units.some((unit) => unit.at === at)) continue;
      /** @type {Unit} */
      const unit = { piece: card.id, at };
      if (Number.isInteger(old.stars) && old.stars > 1) unit.stars = Math.min(old.stars, limits.stars);
      for (const list of LISTS) {
        const fitting = [...card[list], ...recipes.filter((recipe) => recipe.goes_in === list && !recipe.consumable)];
        if (old[list]) unit[list] = known(old[list], fitting, limits.entries);
      }
      unit.growth = keptGrowth(old.growth);
      units.push(unit);
    }
    return { units, relics: known(kept?.[side]?.relics, relics, limits.relics) };
  }
  return { left: team("left"), right: team("right") };
}
