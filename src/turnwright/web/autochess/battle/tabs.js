// What can be read after a battle, one thing at a time.

import { h } from "../../shell/dom.js";
import { recall, remember } from "../../shell/storage.js";
import { button } from "../../shell/ui.js";
import { t } from "./strings.js";

const TABS = /** @type {const} */ (["report", "debrief", "log"]);
const KEY = "autochess.battle_tab";

/** @typedef {typeof TABS[number]} Tab */

/**
 * @param {() => void} redraw
 * @param {Tab} [first] by default the one that the player last chose
 */
export function readingTabs(redraw, first) {
  let open = first ?? TABS.find((tab) => tab === recall(KEY)) ?? TABS[0];

  /** @param {Tab} tab */
  function choose(tab) {
    remember(KEY, (open = tab));
    redraw();
  }

  const view = () =>
    h(
      "div",
      { class: "readings" },
      TABS.map((tab) => button(t().tabs[tab], () => choose(tab), { "aria-pressed": tab === open, "data-key": `read-${tab}` })),
    );
  return { view, open: () => open };
}
