// What stands around the board in a battle: the queue, the acting piece's list, the log, the report.

import { h, render } from "../../shell/dom.js";
import { language, say } from "../../shell/i18n.js";
import { panel } from "../../shell/ui.js";
import { face } from "../parts/token.js";
import { t } from "../strings.js";

/** @import { BattleRecord, Piece } from "../types.js" */
/** @import { Frame } from "./record.js" */

const QUEUE_SHOWN = 24;
const COLUMNS = /** @type {const} */ (["dealt", "taken", "healed"]);

/** @param {Frame} frame */
export function queueStrip({ round, queue, pieces, acting }) {
  return [
    h("b", { class: "round" }, round ? t().round(round) : t().ready),
    h(
      "ol",
      { "aria-label": t().queue },
      acting !== null && h("li", { class: "now" }, face(pieces[acting])),
      queue.slice(0, QUEUE_SHOWN).map((id) => h("li", {}, face(pieces[id]))),
    ),
  ];
}

/**
 * The acting piece's actives, with the one that fired lit.
 * @param {Frame} frame
 */
export function firedStrip({ pieces, acting, fired }) {
  if (acting === null) return [];
  const chips = pieces[acting].actives.map(({ uid, icon, name }) =>
    h(
      "span",
      { class: ["chip", fired.includes(uid ?? -1) && "fired"] },
      icon,
      h("span", {}, say(name)),
    ),
  );
  return [face(pieces[acting]), ...chips];
}

/**
 * The lines up to a beat. Playing only adds to it.
 * @param {BattleRecord} record
 */
export function battleLog(record) {
  const title = h("h2");
  const list = h("ol", { tabindex: 0 });
  let writtenIn = "";

  /** @param {number} index */
  function update(index) {
    if (writtenIn !== language()) render(list);
    writtenIn = language();
    title.textContent = list.ariaLabel = t().log;
    if (list.children.length === index) return;
    while (list.children.length > index) list.lastChild?.remove();
    for (const { events } of record.beats.slice(list.children.length + 1, index + 1)) {
      const lines = events.map(
        ({ line, type }) => line !== undefined && h("p", { class: type }, say(record.lines[line])),
      );
      list.append(h("li", {}, lines));
    }
    list.scrollTop = list.scrollHeight;
  }
  return { element: h("section", { class: "panel battle-log" }, title, list), update };
}

/**
 * Who dealt, took and healed what.
 * @param {BattleRecord} record
 * @param {Piece[]} pieces as they ended
 */
export function report({ scores, names }, pieces) {
  const most = Math.max(1, ...scores.flatMap((score) => COLUMNS.map((column) => score[column])));
  const rows = scores
    .map((score) => ({ score, piece: pieces[score.piece] }))
    .sort((a, b) => a.piece.side.localeCompare(b.piece.side) || b.score.dealt - a.score.dealt)
    .map(({ score, piece }) =>
      h(
        "tr",
        { class: [!piece.alive && "fallen"] },
        h("th", { scope: "row" }, face(piece), say(names[piece.id])),
        COLUMNS.map((column) =>
          h("td", { class: column, style: { "--share": score[column] / most } }, score[column]),
        ),
      ),
    );
  const heads = [t().piece, ...COLUMNS.map((column) => t().scores[column])];
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  return panel(
    t().report,
    h("table", { class: "report" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
