// The first match teaches itself, one lesson at a time.

import { h } from "../shell/dom.js";
import { dialog, hintBubble } from "../shell/ui.js";
import { t } from "./strings.js";
import { find } from "./turn.js";

/** @import { Scene } from "./types.js" */

/**
 * The most pressing lesson that is still to learn. One named after a command ends with its use.
 * @param {Scene} scene
 */
export function lesson({ view, offers }) {
  const due = /** @type {const} */ ([
    ["listen", view.hints.length > 0],
    ["explore", find(offers, { do: "explore" })],
    ["equip", find(offers, { do: "equip" })],
    ["move", find(offers, { do: "move" })],
  ]);
  return due.map(([id, now]) => now && hintBubble(`forest.${id}`, t().lessons[id])).find(Boolean);
}

export function showHelp() {
  const { lessons, stats, statHelp } = t();
  const names = /** @type {(keyof typeof stats)[]} */ (Object.keys(stats));
  dialog(t().help, [
    h("ul", { class: "help" }, Object.values(lessons).map((text) => h("li", {}, text))),
    h(
      "dl",
      { class: "glossary" },
      names.map((name) => [h("dt", {}, stats[name]), h("dd", {}, statHelp[name])]),
    ),
  ]);
}
