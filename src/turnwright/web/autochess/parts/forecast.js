// What can be said of a battle before it is fought.

import { api } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";
import { isBlocked } from "./token.js";

/** @import { Moment, Odds, Piece, Preview, Setup, Side, Teams } from "../types.js" */
/** @import { Asker } from "./latest.js" */

/** @type {(teams: Teams) => Promise<Odds>} */
export const askOdds = (teams) => api("POST /autochess/odds", { body: teams });

/** @type {(question: Moment & {setup: Setup}) => Promise<Preview>} */
export const askPreview = (question) => api("POST /autochess/previews", { body: question });

/**
 * @param {Odds | null} odds null while they are unknown
 * @param {Asker} [asker]
 */
export function oddsBar(odds, asker) {
  if (!odds && asker?.fault) {
    const why = h("small", { class: "stopped", title: say(asker.fault.text) }, say(asker.fault.text));
    return h("div", { class: "odds refused" }, why, button(t().retry, () => asker.retry(), { "data-key": "odds-again" }));
  }
  /** @param {Side} side */
  const chance = (side) => {
    const share = odds ? `${Math.round((100 * odds[side]) / odds.battles)}%` : "…";
    return h("b", { class: side }, `${t().side[side]} ${share}`);
  };
  const shares = /** @type {const} */ (["left", "draw", "right"]).map((outcome) =>
    h("span", { class: outcome, style: { "--share": odds?.[outcome] ?? 0 } }),
  );
  return h(
    "div",
    { class: "odds", title: odds && t().trials(odds.battles) },
    h("p", {}, chance("left"), h("span", { class: "muted" }, t().odds), chance("right")),
    h("div", { class: "odds-bar" }, shares),
    odds?.stopped && h("small", { class: "stopped" }, `⚠ ${say(odds.stopped)}`),
  );
}

/**
 * A line for each piece with an entry that can never be reached.
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => void} select
 */
export function warnings(pieces, select) {
  const lines = pieces.map((piece) => {
    const entry = piece.actives.find(isBlocked);
    if (!entry) return null;
    const text = `⚠ ${t().neverUses(say(piece.name), say(entry.name))}`;
    return button(text, () => select(piece), { kind: "quiet", "data-key": `warning-${piece.id}` });
  });
  return h("div", { class: "warnings" }, lines);
}
