// The daily run, which everybody plays at one difficulty.

import { dailyButton, noteDaily } from "../../shell/daily.js";
import { say } from "../../shell/i18n.js";
import { t } from "./cover-strings.js";

/** @import { Daily } from "../../shell/daily.js" */
/** @typedef {Pick<Daily, "attempt" | "resume"> & {start: (difficulty: string, seed: string) => ReturnType<Daily["start"]>}} DailyHandlers */

/**
 * @param {import("./covers.js").Cover["run"]} rules
 * @param {DailyHandlers} handlers
 */
export function dailyRun({ difficulties }, { attempt, start, resume }) {
  const level = "normal" in difficulties ? "normal" : Object.keys(difficulties)[0];
  return dailyButton({
    game: "autochess",
    terms: t().dailyTerms(say(difficulties[level])),
    tell: ({ won, score }) => (won ? `🏆 ${t().beaten} · ` : "") + t().wins(score),
    attempt,
    start: (seed) => start(level, seed),
    resume,
  });
}

/** @param {import("./session.js").Session} run one that is over */
export function noteDailyRun({ ticket, view }) {
  noteDaily("autochess", ticket, { won: view.outcome === "won", score: view.wins });
}
