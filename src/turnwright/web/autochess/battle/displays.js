// What stands around the board in a battle: the queue, the acting piece's list, the log, the report.

import { h, lasting, render } from "../../shell/dom.js";
import { language, say } from "../../shell/i18n.js";
import { face } from "../parts/token.js";
import { t } from "../strings.js";
import { t as own } from "./strings.js";

/** @import { BattleRecord, Piece } from "../types.js" */
/** @import { Frame } from "./record.js" */

const QUEUE_SHOWN = 24;
const COLUMNS = /** @type {const} */ (["dealt", "taken", "healed"]);

/**
 * Those who have yet to act.
 * @param {Frame} frame
 */
export function queueStrip({ round, queue, pieces }) {
  const faces = queue.slice(0, QUEUE_SHOWN).map((id) => h("li", {}, face(pieces[id])));
  return [
    h("b", { class: "round" }, round ? t().round(round) : t().ready),
    round > 0 && h("small", {}, faces.length ? own().upNext : own().roundEnds),
    faces.length > 0 && h("ol", { "aria-label": t().queue }, faces),
  ];
}

/**
 * The actives of the piece whose action this beat is, with the one that fired lit.
 * @param {Frame} frame
 * @param {boolean} settled
 */
export function firedStrip({ pieces, acting, fired }, settled) {
  if (acting === null) return [];
  const chips = pieces[acting].actives.map(({ uid, icon, name }) =>
    h("span", { class: ["chip", fired.includes(uid ?? -1) && "fired"], title: say(name) }, icon, h("span", {}, say(name))),
  );
  return [h("small", {}, settled ? own().acted : own().acting), face(pieces[acting]), ...chips];
}

/**
 * The lines up to a beat. Playing only adds to it.
 * @param {BattleRecord} record
 */
export function battleLog(record) {
  const list = h("ol");
  const element = h("section", { class: "panel battle-log", tabindex: 0 }, list);
  let writtenIn = "";

  /** @param {number} index */
  function update(index) {
    if (writtenIn !== language()) render(list);
    writtenIn = language();
    element.setAttribute("aria-label", t().log);
    if (list.children.length === index) return;
    while (list.children.length > index) list.lastChild?.remove();
    for (const { events } of record.beats.slice(list.children.length + 1, index + 1)) {
      const lines = events.map(
        ({ line, type }) => line !== undefined && h("p", { class: type }, say(record.lines[line])),
      );
      list.append(h("li", {}, lines));
    }
    // The box is laid out from its bottom, so this is the newest line.
    element.scrollTop = 0;
  }
  return { element: lasting(element), update };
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
  return h(
    "section",
    { class: "panel scores", "aria-label": t().report },
    h("table", { class: "report" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
