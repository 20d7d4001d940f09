// Everything about one piece: its numbers, its next action and its lists.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";
import { LISTS } from "../types.js";
import { growthSums } from "./growth.js";
import { entryList } from "./lists.js";
import { face, starsOf } from "./token.js";
import { traitTag } from "./traits.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Piece } from "../types.js" */
/** @import { ListEditor } from "./lists.js" */

/**
 * @param {Piece} piece
 * @param {{close: () => void, preview?: Child, actions?: Child, editor?: ListEditor,
 *   fired?: number[]}} options
 */
export function piecePanel(piece, { close, preview, actions, editor, fired }) {
  const { stats } = t();
  const numbers = [
    [stats.hp, `${piece.hp}/${piece.max_hp}`],
    [stats.shield, piece.shield],
    [stats.speed, String(piece.speed)],
    [stats.action_points, String(piece.action_points)],
    [stats.combo, piece.combo],
  ].filter(([, value]) => value !== 0);
  return h(
    "section",
    { class: ["panel", "piece-panel", piece.side], "aria-label": say(piece.name) },
    h(
      "header",
      {},
      face(piece),
      h("h2", {}, say(piece.name), starsOf(piece.stars)),
      h(
        "dl",
        {},
        numbers.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
      ),
      button("✕", close, { kind: "quiet", "aria-label": t().close, "data-key": "close-panel" }),
    ),
    piece.tier !== undefined &&
      h(
        "p",
        { class: ["tags", `tier-${piece.tier}`] },
        h("span", {}, t().tier(piece.tier)),
        piece.traits?.map(traitTag),
        piece.families?.map((family) => h("span", { class: "family" }, say(family))),
      ),
    actions && h("div", { class: "actions" }, actions),
    growthSums(piece),
    preview,
    LISTS.map((list) => entryList(list, piece[list], { editor, fired, granted: piece.granted })),
    piece.results.length > 0 && entryList("results", piece.results, {}),
  );
}
