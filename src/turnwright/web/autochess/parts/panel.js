// Everything about one piece: its numbers, what it would do and its lists.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";
import { growthSums } from "./growth.js";
import { entryList } from "./lists.js";
import { face, starsOf } from "./token.js";
import { traitTag } from "./traits.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Piece, Preview } from "../types.js" */
/** @import { ListEditor } from "./lists.js" */

/**
 * @param {Piece} piece
 * @param {{close: () => void, preview?: Child, actions?: Child, editor?: ListEditor,
 *   fired?: number[], foreseen?: Preview | string | null}} options `foreseen` is what `preview` shows
 */
export function piecePanel(piece, { close, preview, actions, editor, fired, foreseen }) {
  const { stats } = t();
  const numbers = [
    [stats.hp, `${piece.hp}/${piece.max_hp}`],
    [stats.shield, piece.shield],
    [stats.speed, String(piece.speed)],
    [stats.action_points, String(piece.action_points)],
    [stats.combo, piece.combo],
  ].filter(([, value]) => value !== 0);
  const listed = { editor, fired, granted: piece.granted };
  const actives = entryList("actives", piece.actives, { ...listed, coming: comingActives(piece, foreseen) });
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
    actions && h("div", { class: "actions" }, actions),
    // A preview changes its height with each edit, and must not move the list's buttons.
    ...(editor ? [actives, preview, tags(piece)] : [preview, tags(piece), actives]),
    entryList("passives", piece.passives, listed),
    growthSums(piece),
    piece.results.length > 0 && entryList("results", piece.results, {}),
  );
}

/** @param {Piece} piece */
function tags({ tier, traits, families }) {
  if (tier === undefined) return null;
  return h(
    "p",
    { class: ["tags", `tier-${tier}`] },
    h("span", {}, t().tier(tier)),
    traits?.map(traitTag),
    families?.map((family) => h("span", { class: "family" }, say(family))),
  );
}

/**
 * The actives that a preview names and the piece does not hold yet. The day's end, the battle's
 * start or a passive will have brought them.
 * @param {Piece} piece
 * @param {Preview | string | null} [preview]
 */
function comingActives({ actives, granted = [] }, preview) {
  if (!preview || typeof preview === "string") return [];
  const held = new Set([...actives, ...granted].map(({ name }) => name.en));
  const named = [...preview.skipped.map(({ entry }) => entry), ...(preview.entry ? [preview.entry] : [])];
  return named.filter(({ name }) => !held.has(name.en)).map((entry) => ({ ...entry, short: null }));
}
