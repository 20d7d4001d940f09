// What presses the player on: the countdown, the story and the compass.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { panel } from "../shell/ui.js";
import { effectLines, statusesFrom } from "./cards.js";
import { ARROWS, signs } from "./signs.js";

/** @import { Goal, View } from "./types.js" */

const SOON = 3;

/**
 * What is under way, what comes next, and where the compass points.
 * @param {View} view
 */
export function clock(view) {
  const { round, story } = view;
  const events = pressing(view).map((event) =>
    h("span", { class: [event.round - round <= SOON && "soon"], title: say(event.text) }, timing(event, round)),
  );
  const vigils = (story?.goals ?? []).map(({ my_turns_left: mine, anyones_turns_left: anyones }) => [
    mine !== null && h("span", { class: "compass" }, signs().myVigil(mine)),
    anyones !== null && anyones !== mine && h("span", { class: "soon" }, signs().theirVigil(anyones)),
  ]);
  return h("p", { class: "clock" }, !view.over && [compass(view), ...events, ...vigils.flat()]);
}

/**
 * What the events on the clock do.
 * @param {View} view
 */
export function countdownPanel(view) {
  const events = pressing(view).map((event) => {
    const card = view.event_kinds[event.id];
    const about = [h("p", { class: "muted" }, say(event.text)), effectLines(card), statusesFrom(view, card.effects)];
    return h("li", { "data-key": `event:${event.id}` }, timing(event, view.round), about);
  });
  return !view.over && events.length > 0 && panel(signs().countdown, h("ul", { class: "timed" }, events));
}

/**
 * The timed events that are under way, and the next to come.
 * @param {View} view
 */
function pressing({ countdown }) {
  const coming = countdown.filter(({ state }) => state === "coming");
  const next = Math.min(...coming.map(({ round }) => round));
  return [...countdown.filter(({ state }) => state === "active"), ...coming.filter(({ round }) => round === next)];
}

/**
 * @param {View["countdown"][number]} event
 * @param {number} now
 */
function timing({ icon, name, round }, now) {
  return `${icon} ${say(name)} · ${round > now ? signs().inRounds(round - now) : signs().now}`;
}

/** @param {View} view */
function compass({ compass: needle, items }) {
  if (!needle) return null;
  const somewhere = needle.seeks === "center" ? signs().center : signs().goalPlace;
  const sought = Object.hasOwn(items, needle.seeks) ? say(items[needle.seeks].name) : somewhere;
  return h("span", { class: "compass" }, `🧭 ${sought} ${ARROWS[needle.bearing] ?? `· ${signs().here}`}`);
}

/** @param {View} view */
export function storyPanel(view) {
  const { story } = view;
  if (!story) return null;
  const goals = story.goals.map((goal) =>
    h(
      "li",
      { class: [goal.reached && "done", isLost(goal) && "lost", goal.id === story.next && "current"] },
      h("span", {}, `${goal.reached ? "✓" : isLost(goal) ? "✗" : "○"} ${say(goal.text)}`),
      !goal.reached && h("span", { class: "progress" }, progress(view, goal)),
    ),
  );
  return panel(say(story.name), h("ul", { class: "goals" }, h("li", {}, say(story.text)), goals));
}

/**
 * @param {View} view
 * @param {Goal} goal
 */
function progress({ me, items, round: now }, { has, kills, visits, round }) {
  const visited = visits.filter((visit) => visit.visited);
  return [
    ...Object.entries(has).map(([id, count]) => tally(items[id].icon, me.bag[id] ?? 0, count, say(items[id].name))),
    ...kills.map(({ icon, done, count, name }) => tally(`⚔️${icon}`, done, count, say(name))),
    visits.length > 0 && tally("📍", visited.length, visits.length, signs().placesVisited),
    round !== null && tally("⏳", Math.min(now, round), round, signs().roundsLived),
  ];
}

/**
 * @param {string} icon
 * @param {number} done
 * @param {number} count
 * @param {string} what
 */
function tally(icon, done, count, what) {
  return h("span", {}, `${what} `, h("b", {}, `${icon} ${done}/${count}`));
}

/**
 * Too few of its quarry are left alive.
 * @param {Goal} goal
 */
function isLost({ reached, kills }) {
  return !reached && kills.some(({ count, done, alive }) => done + alive < count);
}
