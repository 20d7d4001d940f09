// A first run's lessons, one at a time. Each is named for the command that retires it.

import { hintBubble } from "../../shell/hints.js";
import { t } from "./strings.js";

/** @import { Catalog } from "../types.js" */
/** @import { RunView } from "./types.js" */

/**
 * @param {Catalog} catalog
 * @param {RunView} view
 */
export function currentHint({ run }, { day, hand, offers, recruits, relic_choices, teams, team_size }) {
  if (relic_choices.length) return null;
  const { hints } = t();
  /** @type {[string, boolean, string][]} */
  const lessons = [
    ["buy", !recruits.length, hints.buy],
    ["slot_card", hand.length > 0, hints.card],
    ["place", day === 1 && recruits.length > 0 && teams.left.units.length < team_size, hints.place],
    ["fight", recruits.length > 0, hints.fight],
    ["reorder", day > 1 && day < 4, hints.order],
    ["lock", day < 6 && offers.some((offer) => offer?.twins), hints.merge(run.merge_count)],
  ];
  for (const [command, due, lesson] of lessons) {
    const bubble = due && hintBubble(`autochess.${command}`, lesson);
    if (bubble) return bubble;
  }
  return null;
}
