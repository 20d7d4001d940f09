// Names what the map shows in a room, since a finger cannot hover.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { TIDING_ICONS, effectWords } from "./effect-words.js";
import { CLUE_ICONS, doorName, signs } from "./signs.js";
import { t } from "./strings.js";

/** @import { Position, Scene, View } from "./types.js" */

/**
 * The player's own room, or the one that was tapped.
 * @param {Scene} scene
 */
export function whereabouts({ view, peeked }) {
  if (!peeked) return h("p", { class: "whereabouts" }, contents(view, view.me.at).slice(0, 4).join(" · "));
  const [dx, dy] = peeked.map((value, axis) => value - view.me.at[axis]);
  return h("p", { class: "whereabouts peeked", role: "status" }, h("b", {}, effectWords().offset(dx, dy)), ` · ${all(view, peeked)}`);
}

/**
 * @param {View} view
 * @param {Position} place
 */
function all(view, place) {
  /** @param {{at: Position | null}} thing */
  const isThere = ({ at }) => `${at}` === `${place}`;
  if (view.closed.some((at) => isThere({ at }))) return t().closedRoom;
  const room = view.rooms.find(isThere);
  const things = [
    ...view.doomed.filter(isThere).map(({ round }) => t().closesIn(round - view.round)),
    ...view.sightings.filter(isThere).map(({ id }) => say(view.characters[id].name)),
    ...(view.story?.goals ?? [])
      .filter((goal) => !goal.reached && [goal, ...goal.visits].some(isThere))
      .map(({ text }) => say(text)),
    ...view.countdown.filter(isThere).map(({ icon, name }) => `${icon} ${say(name)}`),
    ...view.tidings.filter(isThere).map(({ kind, age }) => `${TIDING_ICONS[kind]} ${signs().clue(effectWords().tidings[kind], age)}`),
    ...contents(view, place),
    ...(room && !room.bare ? [t().mayHoldLoot] : []),
  ];
  return things.join(" · ") || (room ? t().emptyRoom : t().unknownRoom);
}

/**
 * @param {View} view
 * @param {Position} place
 */
function contents(view, place) {
  const room = view.rooms.find(({ at }) => `${at}` === `${place}`);
  if (!room) return [];
  const cards = [room.kind && view.room_kinds[room.kind], room.trap && view.trap_kinds[room.trap]];
  const things = [
    ...cards.map((card) => card && [`${card.icon} ${say(card.name)}`, ...card.lines.map((line) => say(line))].join(" · ")),
    ...room.doors.map((door) => door.locked && doorName(view.items, door)),
    room.barred.length > 0 && effectWords().barred,
    ...room.clues.map(({ kind, age }) => `${CLUE_ICONS[kind]} ${signs().clue(signs().clues[kind], age)}`),
  ];
  return [...new Set(things)].filter(Boolean);
}
