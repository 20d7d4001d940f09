// What the workbench shows while no entry is open.

import { h } from "../shell/dom.js";
import { button, panel } from "../shell/ui.js";
import { create } from "./actions.js";
import { sheetsPanel } from "./sheets.js";
import { editableGames, entriesOf, store } from "./store.js";
import { t } from "./strings.js";

/** @param {() => Promise<void>} reload */
export function welcome(reload) {
  const game = editableGames()[0];
  const hasApproach = !!entriesOf("autochess").behaviors?.approach;
  const lines = game === "forest" ? t().forestGuide : t().guide.map((line, at) => (at === 1 && !hasApproach ? t().ownWalk : line));
  const starts = game === "forest" ? { items: t().newItem, maps: t().newMap } : { behaviors: t().newRecipe, pieces: t().newPiece };
  const buttons = Object.entries(starts).map(([section, label], at) => button(label, () => create(game, section), { kind: at ? undefined : "primary" }));
  const guide = panel(
    t().welcome,
    h("ol", { class: "guide" }, lines.map((line) => h("li", {}, line))),
    h("div", { class: "buttons" }, buttons),
    h("p", { class: "muted" }, t().folder(store.status.folder)),
    store.status.beneath.length > 0 && h("p", { class: "muted" }, t().liesOver(store.status.beneath)),
  );
  return h("div", { class: "welcome" }, guide, sheetsPanel(reload));
}
