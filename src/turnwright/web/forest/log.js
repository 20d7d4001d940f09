// What the player has witnessed, the latest round first.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { keptPart } from "../shell/kept-part.js";
import { panel } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { GameEvent, Scene } from "./types.js" */

const HEADINGS = ["round_began", "turn_began"];
// These come every round once the forest closes, and only the map can say where.
const ON_THE_MAP = ["rooms_doomed", "room_closed"];
// The map and the line about sounds already show these.
const PLAIN_TO_SEE = ["heard", "hid", "spawned", "choices_shown", "clue_found"];
const HEADLINES = 2;

/** By a round's first event, which a seat's later views share. @type {WeakMap<GameEvent, ReturnType<typeof keptPart>>} */
const keptRounds = new WeakMap();

/** @param {Scene} scene */
export function log(scene) {
  const firstNew = scene.news[0]?.number ?? Infinity;
  const rounds = byRound(scene.view.events).flatMap(({ round, events }) => {
    if (!events.some(isTold)) return [];
    const kept = keptRounds.get(events[0]) ?? keptPart();
    keptRounds.set(events[0], kept);
    const news = events.filter(({ number }) => number >= firstNew);
    return kept([events.length, news.length], () => h("li", {}, h("h3", {}, t().round(round)), h("ul", {}, lines(scene, events))));
  });
  return panel(t().log, h("ol", { class: "log", tabindex: 0, "data-key": "log" }, rounds.reverse()));
}

/**
 * What most matters of the news, for eyes that are on the map.
 * @param {Scene} scene
 */
export function headlines(scene) {
  const { news, view } = scene;
  const sawADeath = news.some(({ data }) => data.type === "died");
  const notable = news.filter(({ data }) => {
    if (data.type === "moved") return data.fleeing || data.who !== view.me.id;
    if (data.type === "encounter_ended") return !["killed", "fled"].includes(data.outcome);
    if (data.type === "death_announced") return !sawADeath;
    return !PLAIN_TO_SEE.includes(data.type);
  });
  return h("ul", { class: "headlines", "aria-live": "polite" }, lines(scene, notable).slice(-HEADLINES));
}

/**
 * @param {Scene} scene
 * @param {GameEvent[]} events
 */
export function lines({ news }, events) {
  const firstNew = news[0]?.number ?? Infinity;
  return events
    .filter(isTold)
    .map(({ number, text, data }) =>
      h("li", { class: ["line", number >= firstNew && "new"], "data-key": `line:${number}`, "data-type": data.type }, say(text)),
    );
}

/** @param {GameEvent} event */
function isTold({ data }) {
  return !HEADINGS.includes(data.type) && !ON_THE_MAP.includes(data.type);
}

/** @param {GameEvent[]} events */
export function byRound(events) {
  /** @type {{round: number, events: GameEvent[]}[]} */
  const rounds = [{ round: 1, events: [] }];
  for (const event of events) {
    // Waking comes before the first round begins, and is told as its start.
    if (event.data.type === "round_began" && event.data.round > 1) rounds.push({ round: event.data.round, events: [] });
    rounds[rounds.length - 1].events.push(event);
  }
  return rounds;
}
