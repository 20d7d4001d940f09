// How far each team has come with its traits.

import { h } from "../../shell/dom.js";
import { keptPart } from "../../shell/kept-part.js";
import { button, panel } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { explainTrait, levelList, traitName } from "../parts/traits.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

/** @import { Catalog, Side, Trait, TraitCount } from "../types.js" */

/** @param {TraitCount} tally */
function progress({ count, next }) {
  return next === null ? String(count) : `${count}/${next}`;
}

/**
 * @param {Catalog} catalog
 * @param {TraitCount[]} tallies
 * @param {Side} side
 */
export function traitButtons(catalog, tallies, side) {
  return tallies.map((tally) => {
    const trait = lookUp(catalog.traits, tally.id);
    const title = `${common().side[side]} · ${traitName(trait)} ${progress(tally)}`;
    return button([trait.icon, h("small", {}, progress(tally))], () => explainTrait(trait, tally), {
      class: ["trait", tally.reached !== null && "reached"],
      title,
      "aria-label": title,
      "data-key": `trait-${side}-${tally.id}`,
    });
  });
}

/**
 * Draws, for one screen, what each trait gives now and at its next level.
 * @param {Catalog} catalog
 */
export function traitPanel(catalog) {
  const kept = new Map(catalog.traits.map(({ id }) => [id, keptPart()]));
  return (/** @type {TraitCount[]} */ tallies) => {
    const rows = tallies.map((tally) => kept.get(tally.id)?.(tally, () => traitRow(lookUp(catalog.traits, tally.id), tally)));
    return rows.length > 0 && panel(t().traits, ...rows);
  };
}

/** @param {Trait} trait @param {TraitCount} tally */
function traitRow(trait, tally) {
  const levels = trait.levels.filter(({ count }) => count === tally.reached || count === tally.next);
  return h("div", { class: "trait-row" }, h("b", {}, `${traitName(trait)} ${progress(tally)}`), levelList(levels, tally));
}
