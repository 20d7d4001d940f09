// The daily match: the first ruleset against its usual rivals, whatever strength is chosen.

import { dailyButton, noteDaily } from "../shell/daily.js";
import { defineStrings, say } from "../shell/i18n.js";
import { roundsSurvived } from "./ending.js";
import { Seat } from "./seat.js";

const t = defineStrings(
  {
    terms: (/** @type {string} */ ruleset) => `Today everybody wakes in the same maze: ${ruleset}, against bots of Normal strength.`,
    won: (/** @type {number} */ round) => `Won in round ${round}`,
    lasted: (/** @type {number} */ round) => `Lasted to round ${round}`,
  },
  {
    terms: (ruleset) => `今天所有人都会在同一座迷宫里醒来：${ruleset}，对手是普通强度的机器人。`,
    won: (round) => `第 ${round} 回合获胜`,
    lasted: (round) => `坚持到第 ${round} 回合`,
  },
);

/**
 * @param {import("./types.js").RulesetCard} ruleset
 * @param {(work: () => Promise<void>) => unknown} attempt
 * @param {(request: import("./types.js").NewMatch) => Promise<Seat>} start
 * @param {(seat: Seat) => void} sit
 */
export function dailyMatch({ id, name }, attempt, start, sit) {
  return dailyButton({
    game: "forest",
    terms: t().terms(say(name)),
    tell: ({ won, score }) => (won ? t().won : t().lasted)(score),
    attempt,
    start: async (seed) => (await start({ ruleset: id, seed, strength: "normal" })).ticket,
    resume: (ticket) => Seat.take(ticket).then(sit),
  });
}

/** @param {Seat} seat */
export function noteDailyMatch({ ticket, view }) {
  if (view.over) noteDaily("forest", ticket, { won: view.winner === view.me.id, score: roundsSurvived(view) });
}
