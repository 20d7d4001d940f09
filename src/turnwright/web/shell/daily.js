// The daily seed: the date in UTC, by this device's clock, so that everybody has the same one.

import { isGone } from "./api.js";
import { isTicket } from "./credentials.js";
import { h } from "./dom.js";
import { defineStrings } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { button, dialog } from "./ui.js";

/** @typedef {{id: string, token: string}} Ticket */
/** @typedef {{won: boolean, score: number}} Result */
/**
 * @typedef {object} Daily how one game plays it
 * @property {import("./identity.js").Game} game
 * @property {string} terms what is the same for everybody
 * @property {(result: Result) => string} tell
 * @property {(work: () => Promise<void>) => unknown} attempt runs an exchange with the server
 * @property {(seed: string) => Promise<Ticket>} start
 * @property {(ticket: Ticket) => Promise<unknown>} resume
 */

const t = defineStrings(
  {
    title: "Daily seed",
    unplayed: "Not played yet",
    begun: "In progress",
    yours: (/** @type {string} */ result) => `Your result: ${result}`,
    clock: (/** @type {string} */ time) => `The day changes at midnight UTC, which is ${time} on this device's clock.`,
    counts: "The first game that you finish is your result. Any game in progress stays saved.",
    play: "Play",
    resume: "Continue",
    again: "Play again",
  },
  {
    title: "每日种子",
    unplayed: "还没玩过",
    begun: "进行中",
    yours: (result) => `你的成绩：${result}`,
    clock: (time) => `每天在 UTC 零点更换，也就是本机时间 ${time}。`,
    counts: "成绩以你打完的第一局为准。正在进行的游戏会保留在存档里。",
    play: "开始",
    resume: "继续",
    again: "再玩一次",
  },
);

const keyOf = (/** @type {string} */ game) => `${game}.daily`;
/** As 20261225. */
const todaysSeed = () => new Date().toISOString().slice(0, 10).replaceAll("-", "");

/**
 * @param {string} game
 * @param {string} seed
 * @returns {{ticket?: Ticket, result?: Result}}
 */
function played(game, seed) {
  const kept = Object(recall(keyOf(game)));
  if (kept.seed !== seed || !isTicket(kept.ticket)) return {};
  return { ticket: kept.ticket, result: Number.isInteger(kept.result?.score) ? kept.result : undefined };
}

/**
 * Takes the result of any game that is over, and keeps it if that was the daily one.
 * @param {Daily["game"]} game
 * @param {Ticket} ticket
 * @param {Result} result
 */
export function noteDaily(game, { token }, result) {
  const kept = Object(recall(keyOf(game)));
  if (kept.ticket?.token === token && !kept.result) remember(keyOf(game), { ...kept, result });
}

/** @param {Daily} daily */
export function dailyButton(daily) {
  const { ticket, result } = played(daily.game, todaysSeed());
  const standing = result ? daily.tell(result) : ticket ? t().begun : t().unplayed;
  const face = [h("span", {}, heading()), h("small", {}, standing)];
  return button(face, () => offer(daily), { class: "button daily", "data-key": "daily" });
}

function heading() {
  const date = new Date().toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric", timeZone: "UTC" });
  return `${t().title} · ${date.replace(" ", "\u00a0")}`;
}

/** @param {Daily} daily */
function offer({ game, terms, tell, attempt, start, resume }) {
  const seed = todaysSeed();
  const { ticket, result } = played(game, seed);

  async function begin() {
    const { id, token } = await start(seed);
    if (!played(game, seed).result) remember(keyOf(game), { seed, ticket: { id, token } });
  }

  async function play() {
    if (!ticket || result) return begin();
    await resume(ticket).catch((error) => (isGone(error) ? begin() : Promise.reject(error)));
  }

  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  const time = midnight.toLocaleTimeString(document.documentElement.lang, { hour: "numeric", minute: "2-digit" });
  const lines = [result && h("p", {}, h("b", {}, t().yours(tell(result)))), h("p", {}, terms), h("p", { class: "muted" }, t().clock(time)), h("p", { class: "muted" }, t().counts)];
  const label = result ? t().again : ticket ? t().resume : t().play;
  dialog(heading(), h("div", { class: "daily-terms" }, lines), [button(label, () => attempt(play), { kind: "primary", "data-key": "play-daily" })]);
}
