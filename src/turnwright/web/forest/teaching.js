// The first match teaches itself, one lesson at a time.

import { hintBubble, isLearned } from "../shell/hints.js";
import { lore, prose } from "./guide.js";
import { lessons } from "./lessons.js";
import { find, offersIn } from "./turn.js";

/** @import { View } from "./types.js" */

/**
 * The most pressing lesson that is still to learn. One about a command ends with its use, and
 * any other with the player's next command.
 * @param {View} view
 */
export function lessonShown(view) {
  const { primer, me, encounter } = view;
  const offers = offersIn(view);
  const creature = [...view.others, ...view.sightings].map(({ id }) => lore(view, id)).find((lines) => lines.length);
  /** @type {Record<string, string>} */
  const words = {
    ...lessons(),
    story: [lessons().story, view.compass && lessons().compass].filter(Boolean).join(" "),
    life: prose(primer.life.slice(0, 1)),
    wounds: prose(primer.wounds.slice(0, 1)),
    hiding: prose(primer.hiding.slice(0, -1)),
    wanderer: prose(creature?.slice(0, 2) ?? []),
  };
  /** @type {[id: string, now: unknown, byReading: boolean][]} */
  const inTurn = [
    ["doom", view.doomed.length > 0, true],
    ["wanderer", creature, true],
    ["wounds", me.wounds > 0, true],
    ["trap", view.rooms.some(({ trap }) => trap), true],
    ["listen", view.hints.length > 0, true],
    ["hiding", me.hidden, true],
    ["explore", find(offers, { do: "explore" }), false],
    ["equip", find(offers, { do: "equip" }), false],
    ["move", find(offers, { do: "move" }), false],
    ["life", true, true],
    ["story", view.story, true],
    ["door", view.rooms.some(({ doors }) => doors.length > 0), true],
    ["clues", view.rooms.some(({ clues }) => clues.length > 0), true],
    ["light", view.noticed_from.length > 1, true],
  ];
  /** @type {typeof inTurn} */
  const due = view.over || me.life <= 0 ? [] : encounter ? [["choose", encounter.can_retreat, false]] : inTurn;
  const next = due.find(([id, now]) => now && !isLearned(`forest.${id}`));
  return next && { id: next[0], byReading: next[2], words: words[next[0]] };
}

/** @param {View} view */
export function lesson(view) {
  const shown = lessonShown(view);
  return shown && hintBubble(`forest.${shown.id}`, shown.words);
}
