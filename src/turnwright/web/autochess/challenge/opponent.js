// Whose team stands across the board, in a challenge.

import { h } from "../../shell/dom.js";
import { t } from "./strings.js";

/** @import { RunView } from "../run/types.js" */

/**
 * The shop's heading. Null unless the run is a challenge.
 * @param {RunView} view
 */
export function opponentTitle({ challenger, day }) {
  return challenger && (day > challenger.days ? t().againstBots : t().against(challenger.name));
}

/**
 * It stays for the whole of the first day against bots.
 * @param {RunView} view
 */
export function handoverNotice({ challenger, day }) {
  return challenger && day === challenger.days + 1 ? notice(t().handover(challenger.name, challenger.days)) : null;
}

/**
 * It stays until the day's first command.
 * @param {RunView} view
 */
export function meetingNotice({ challenger, day, events }) {
  const isDue = challenger && day <= challenger.days && events.some(({ type }) => type === "day_began");
  return isDue ? notice(t().meeting(challenger.name, day)) : null;
}

/** @param {string} words */
function notice(words) {
  return h("div", { class: "hint-bubble", role: "status", "data-key": "opponent-notice" }, h("p", {}, words));
}
