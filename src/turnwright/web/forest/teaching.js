// The first match teaches itself, one lesson at a time.

import { h } from "../shell/dom.js";
import { hintBubble, isLearned } from "../shell/hints.js";
import { dialog } from "../shell/ui.js";
import { lessons } from "./lessons.js";
import { t } from "./strings.js";
import { find, offersIn } from "./turn.js";

/** @import { View } from "./types.js" */

/**
 * The most pressing lesson that is still to learn. One about a command ends with its use, and
 * any other with the player's next command.
 * @param {View} view
 */
export function lessonShown(view) {
  const offers = offersIn(view);
  const due = /** @type {const} */ ([
    ["doom", view.doomed.length > 0, true],
    ["trap", view.rooms.some(({ trap }) => trap), true],
    ["listen", view.hints.length > 0, true],
    ["explore", find(offers, { do: "explore" }), false],
    ["equip", find(offers, { do: "equip" }), false],
    ["move", find(offers, { do: "move" }), false],
    ["story", view.story, true],
    ["door", view.rooms.some(({ doors }) => doors.length > 0), true],
    ["clues", view.rooms.some(({ clues }) => clues.length > 0), true],
    ["light", view.noticed_from.length > 1, true],
  ]);
  const next = due.find(([id, now]) => now && !isLearned(`forest.${id}`));
  return next && { id: next[0], byReading: next[2] };
}

/** @param {View} view */
export function lesson(view) {
  const shown = lessonShown(view);
  return shown && hintBubble(`forest.${shown.id}`, lessons()[shown.id]);
}

export function showHelp() {
  const { stats, statHelp } = t();
  const names = /** @type {(keyof typeof stats)[]} */ (Object.keys(stats));
  dialog(t().help, [
    h("ul", { class: "help" }, Object.values(lessons()).map((text) => h("li", {}, text))),
    h(
      "dl",
      { class: "glossary" },
      names.map((name) => [h("dt", {}, stats[name]), h("dd", {}, statHelp[name])]),
    ),
  ]);
}
