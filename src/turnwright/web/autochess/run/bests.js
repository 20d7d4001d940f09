// The most wins that this browser has had in a run, at each difficulty.

import { recall, remember } from "../../shell/storage.js";

/** @param {string} difficulty */
const keyOf = (difficulty) => `autochess.best.${difficulty}`;

/**
 * `run` is the id of the run that first reached it.
 * @param {string} difficulty
 * @returns {{wins: number, run: unknown}}
 */
export function bestAt(difficulty) {
  const { wins, run } = Object(recall(keyOf(difficulty)));
  return { wins: Number.isInteger(wins) ? wins : 0, run };
}

/** @param {import("./session.js").Session} run one that is over. A challenge has other opponents, and does not count. */
export function noteBest({ view: { difficulty, wins, challenger }, ticket }) {
  if (!challenger && wins > bestAt(difficulty).wins) remember(keyOf(difficulty), { wins, run: ticket.id });
  return bestAt(difficulty);
}
