// What the panel says with nothing selected. A phone keeps it behind a button.

import { h } from "../../shell/dom.js";
import { button, panel } from "../../shell/ui.js";
import { codeBox } from "../parts/codes.js";
import { warnings } from "../parts/forecast.js";
import { isBlocked } from "../parts/token.js";
import { t as common } from "../strings.js";
import { happeningList } from "./happenings.js";
import { t } from "./strings.js";

/** @import { Leaf } from "../../shell/dom.js" */
/** @import { Piece } from "../types.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {Piece[]} pieces those on the board
 */
export function guideButton(desk, pieces) {
  const open = desk.selected("guide") !== null;
  const warned = pieces.some(({ side, actives }) => side === "left" && actives.some(isBlocked));
  return button(open ? "✕" : warned ? "⚠️" : "?", () => desk.select({ kind: "guide", key: 0 }), {
    class: ["button guide-key", !open && desk.view.effects.length > 0 && "news"],
    "aria-label": t().guide,
    "aria-expanded": open,
    "data-key": "guide",
  });
}

/**
 * @param {Desk} desk
 * @param {Piece[]} pieces those on the board
 * @param {Leaf} traits their panel
 */
export function guide(desk, pieces, traits) {
  const { code, effects } = desk.view;
  const tips = t().tips(desk.catalog.run.merge_count).map((tip) => h("li", {}, tip));
  return [
    warnings(
      pieces.filter(({ side }) => side === "left"),
      ({ at }) => desk.select({ kind: "recruit", key: desk.recruitAt(at)?.uid ?? -1 }),
    ),
    h("div", { class: "happenings panel", role: "status" }, happeningList(effects)),
    traits,
    panel(
      t().guide,
      h("ul", { class: "tips" }, tips),
      h("p", { class: "card-text keys" }, t().keys),
      code && h("details", {}, h("summary", {}, common().teamCode), codeBox(code)),
    ),
  ];
}
