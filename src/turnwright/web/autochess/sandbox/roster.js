// Every piece that can be placed, by tier, with a search.

import { h, render } from "../../shell/dom.js";
import { matches } from "../../shell/forms.js";
import { language, say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { traitsOf } from "../parts/catalog.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

/** @import { Catalog, PieceCard } from "../types.js" */

/**
 * @param {Catalog} catalog
 * @param {{hold: (piece: PieceCard, byKeyboard: boolean) => void,
 *   press: (piece: PieceCard, press: PointerEvent) => void}} handlers
 */
export function roster(catalog, { hold, press }) {
  const sorted = catalog.pieces.toSorted((a, b) => a.tier - b.tier);
  const tiers = [null, ...new Set(sorted.map((piece) => piece.tier))];
  let tier = tiers[0];
  /** @type {PieceCard | null} */
  let held = null;
  let drawn = "";
  const search = h("input", { type: "search", oninput: () => draw(held) });
  const tabs = h("div", { class: "tiers" });
  const shelf = h("div", { class: "shelf" });
  const element = h("section", { class: "panel roster" }, h("header", {}, tabs, search), shelf);

  /** @param {number | null} each */
  function tab(each) {
    const choose = () => {
      tier = each;
      draw(held);
    };
    const label = each === null ? t().allTiers : common().tier(each);
    return button(each ?? label, choose, {
      class: ["button", "quiet", `tier-${each}`],
      "aria-label": label,
      title: label,
      "aria-pressed": each === tier,
      "data-key": `tier-${each}`,
    });
  }

  /** @param {PieceCard} piece */
  function recruit(piece) {
    return h(
      "button",
      {
        type: "button",
        class: ["recruit", `tier-${piece.tier}`],
        "aria-pressed": piece === held,
        "data-key": `recruit-${piece.id}`,
        title: common().tier(piece.tier),
        onclick: (event) => hold(piece, event.detail === 0),
        onpointerdown: (event) => press(piece, event),
      },
      h("span", { class: "portrait", "aria-hidden": true }, piece.icon),
      say(piece.name),
    );
  }

  /** @param {PieceCard | null} inHand */
  function draw(inHand) {
    held = inHand;
    // Most of the sandbox's redraws leave it as it is.
    const wanted = JSON.stringify([language(), held?.id, tier, search.value]);
    if (wanted === drawn) return;
    drawn = wanted;
    element.ariaLabel = t().roster;
    search.ariaLabel = t().searchPieces;
    search.placeholder = `🔍 ${t().searchPieces}`;
    const found = sorted.filter((piece) => {
      const names = [piece, ...piece.actives, ...piece.passives, ...traitsOf(catalog, piece)].map(({ name }) => name);
      names.push(...piece.families);
      return (tier === null || piece.tier === tier) && matches(search.value, names);
    });
    render(tabs, tiers.map(tab));
    render(shelf, found.length ? found.map(recruit) : h("p", { class: "muted" }, common().noMatch));
  }
  return { element, draw };
}
