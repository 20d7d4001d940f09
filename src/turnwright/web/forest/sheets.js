// A large screen shows every panel. A phone shows one tab's at a time, in place of the map.

import { h } from "../shell/dom.js";
import { t } from "./strings.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Scene, Sheet } from "./types.js" */

/** @type {Record<Sheet, string>} */
const ICONS = { bag: "🎒", self: "👤", quest: "🧭", journal: "📖" };
const ORDER = /** @type {Sheet[]} */ (Object.keys(ICONS));

/** @typedef {Partial<Record<Sheet, Child[]>>} Panels */

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {Panels} panels
 */
export function column({ sheet }, name, panels) {
  const sheets = Object.entries(panels).map(([id, content]) =>
    h("div", { class: ["sheet", id === sheet && "open"], "data-key": `sheet:${id}` }, ...content),
  );
  const look = { class: [name, sheet && sheet in panels && "open"], tabindex: 0 };
  return h("div", look, sheets);
}

/**
 * Tapped again, an open tab gives the map back.
 * @param {Scene} scene
 * @param {Panels} panels
 * @param {Sheet | false} beckoning
 */
export function tabs({ sheet, showSheet }, panels, beckoning) {
  /**
   * @param {Sheet | null} id
   * @param {string} icon
   * @param {string} label
   */
  const tab = (id, icon, label) => {
    const look = { class: ["tab", id === beckoning && id !== sheet && "beckons"], "aria-pressed": id === sheet };
    const onclick = () => showSheet(id === sheet ? null : id);
    const attributes = { ...look, type: "button", onclick, "data-key": `tab:${id ?? "map"}` };
    return h("button", attributes, h("span", { "aria-hidden": true }, icon), label);
  };
  const filled = ORDER.filter((id) => panels[id]?.some(Boolean));
  return h("nav", { class: "tabs" }, tab(null, "🗺️", t().map), filled.map((id) => tab(id, ICONS[id], t().sheets[id])));
}
