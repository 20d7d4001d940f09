// A trait's name, and what each of its levels gives.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog } from "../../shell/ui.js";
import { t } from "../strings.js";
import { cardText } from "./short.js";

/** @import { Trait, TraitCount } from "../types.js" */

/** @param {Trait} trait */
export function traitName({ icon, name }) {
  return `${icon} ${say(name)}`.trim();
}

/** @param {Trait} trait */
export function traitTag(trait) {
  return button(traitName(trait), () => explainTrait(trait), { class: "trait-tag", "data-key": `tag-${trait.id}` });
}

/**
 * @param {Trait} trait
 * @param {TraitCount} [tally] a team's
 */
export function explainTrait(trait, tally) {
  dialog(traitName(trait), [
    tally && h("p", {}, t().traitCount(tally.count)),
    trait.levels.length ? levelList(trait.levels, tally) : h("p", {}, t().traitIsBare),
    h("p", { class: "card-text" }, t().traitRule),
  ]);
}

/**
 * @param {Trait["levels"]} levels
 * @param {TraitCount} [tally]
 */
export function levelList(levels, tally) {
  const rows = levels.map(({ count, card, short }) => {
    const reached = count === tally?.reached;
    return h("li", { "aria-current": reached }, h("b", {}, reached && "✓ ", count), cardText({ card, short }));
  });
  return h("ul", { class: "trait-levels" }, rows);
}
