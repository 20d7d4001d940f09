// The growth that a code brings into the sandbox, where it is kept or cleared but not edited.

import { SIDES } from "../types.js";

/** @import { Teams, Unit } from "../types.js" */

/** @param {Pick<Unit, "growth">} unit */
export function hasGrowth({ growth }) {
  return Boolean(growth?.boosts?.length || growth?.gifts?.length);
}

/**
 * The server checks what is in it, and names whatever the content no longer has.
 * @param {any} stored
 * @returns {Unit["growth"]}
 */
export function keptGrowth(stored) {
  const [boosts, gifts] = [stored?.boosts, stored?.gifts].map((list) =>
    Array.isArray(list) ? list.filter((each) => typeof each?.source === "string") : [],
  );
  return boosts.length || gifts.length ? { boosts, gifts } : undefined;
}

/**
 * A boost names its giver by its place in the team, which an edit can change. One that is no
 * longer a teammate gets a negative number.
 * @param {Unit[]} before one team's units, in their order before the edit
 * @param {Teams} teams
 */
export function followGivers(before, teams) {
  for (const { units } of SIDES.map((side) => teams[side])) {
    const boosts = units.filter((unit) => before.includes(unit)).flatMap((unit) => unit.growth?.boosts ?? []);
    for (const boost of boosts) {
      if (typeof boost.giver !== "number" || boost.giver < 0) continue;
      const place = units.indexOf(before[boost.giver]);
      boost.giver = place < 0 ? -1 - boost.giver : place;
    }
  }
}
