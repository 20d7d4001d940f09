// How the match ended for the player.

import { credits } from "../shell/brand.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { mayStartGames } from "../shell/visitor.js";
import { homeLink } from "./guest.js";
import { byRound } from "./log.js";
import { t } from "./strings.js";

/** @import { GameEvent, View } from "./types.js" */

const EMBLEMS = { won: "🌅", died: "💀", wiped: "💀", drawn: "🌫️", beaten: "🌘" };

/** @type {(view: View) => (event: GameEvent) => boolean} */
const ownDeathIn = ({ me }) => ({ data }) => data.type === "died" && data.who === me.id;

/** @param {View} view */
export function roundsSurvived(view) {
  return byRound(view.events).find((round) => round.events.some(ownDeathIn(view)))?.round ?? view.round;
}

/**
 * @param {View} view
 * @param {import("./types.js").Afterwards} afterwards
 */
export function ending(view, { playAgain, watch, exporter }) {
  const { me, events } = view;
  const outlived = view.winner === null ? "drawn" : "beaten";
  const fallen = view.characters.some(({ alive, wanderer }) => alive && !wanderer) ? "died" : "wiped";
  const fate = view.winner === me.id ? "won" : me.life > 0 ? outlived : fallen;
  const isMyDeath = ownDeathIn(view);
  const closingWords = events.filter((e) => isMyDeath(e) || e.data.type === "match_ended");
  const kills = events.filter(({ data }) => data.type === "died" && data.by === me.id);
  const tale = view.story?.endings.find(({ id }) => id === view.ending);
  const record = [
    [t().roundsSurvived, roundsSurvived(view)],
    [t().roomsVisited, view.rooms.filter(({ visited }) => visited).length],
    [t().kills, kills.length],
  ];
  return h(
    "div",
    { class: ["panel ending", fate], role: "alert" },
    h(
      "div",
      { class: "tale", tabindex: 0 },
      h("p", { class: "emblem", "aria-hidden": true }, EMBLEMS[fate]),
      h("h2", {}, tale && fate === "won" ? say(tale.name) : t().fates[fate]),
      h("div", {}, closingWords.map(({ text }) => h("p", {}, say(text)))),
      h("p", { class: "stats" }, record.map(([name, value]) => h("span", {}, h("small", {}, name), h("b", {}, value)))),
      credits(),
    ),
    h(
      "div",
      { class: "verbs" },
      button(t().watch, watch, { shortcut: "V", "aria-keyshortcuts": "V", "data-key": "watch" }),
      exporter,
    ),
    mayStartGames()
      ? button(t().playAgain, playAgain, { kind: "primary", shortcut: "N", "aria-keyshortcuts": "N", "data-key": "again" })
      : homeLink(),
  );
}
