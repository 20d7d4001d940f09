// Reads the teams that the browser has kept.

import { samePlace } from "../parts/board.js";
import { LISTS } from "../types.js";
import { keptGrowth } from "./growth.js";

/** @import { Catalog, Side, Teams, Unit } from "../types.js" */

/**
 * Keeps what still makes sense: the content may have changed since the teams were stored.
 * @param {Catalog} catalog
 * @param {any} kept
 * @returns {Teams}
 */
export function salvage({ board, limits, pieces, extra_pieces, recipes, relics }, kept) {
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
