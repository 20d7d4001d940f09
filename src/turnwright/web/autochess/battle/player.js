// A whole battle screen, made from a record.

import { api } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { Board, samePlace } from "../parts/board.js";
import { askPreview } from "../parts/forecast.js";
import { piecePanel } from "../parts/panel.js";
import { Latest } from "../parts/latest.js";
import { previewBox } from "../parts/preview.js";
import { t } from "../strings.js";
import { debriefPanel } from "./debrief.js";
import { battleLog, firedStrip, queueStrip, report } from "./displays.js";
import { Effects } from "./effects.js";
import { Playback } from "./playback.js";
import { t as own } from "./strings.js";
import { readingTabs } from "./tabs.js";
import { transport } from "./transport.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { BattleRecord, Moment, Piece, Position, Preview, Setup } from "../types.js" */
/** @import { Debrief } from "./debrief.js" */
/** @import { Tab } from "./tabs.js" */
/** @typedef {{preview: (moment: Moment) => Promise<Preview>, debrief: () => Promise<Debrief>}} Questions */

/**
 * How to ask about a battle that the page has set up.
 * @param {Setup} setup
 * @returns {Questions}
 */
export function questionsAbout(setup) {
  return {
    preview: (moment) => askPreview({ setup, ...moment }),
    debrief: () => api("POST /autochess/debriefs", { body: setup }),
  };
}

/**
 * @param {BattleRecord} record
 * @param {(debrief: Debrief | null) => Child} onward the buttons to show with the outcome
 * @param {Questions} ask
 * @param {Tab} [firstTab] what to show when it is over
 */
export function battlePlayer(record, onward, ask, firstTab) {
  /** @type {number | null} */
  let selected = null;
  const board = new Board(record.board, { pick });
  const effects = new Effects(board);
  const playback = new Playback(record, effects, draw);
  const stop = record.beats.at(-1)?.events.find(({ type }) => type === "battle_stopped");
  const previews = new Latest(ask.preview, draw);
  const debriefs = new Latest(ask.debrief, draw);
  const tabs = readingTabs(draw, firstTab);
  const controls = transport(playback);
  const log = battleLog(record);
  const [queue, fired, sidebar] = ["queue", "fired-strip", "sidebar"].map((name) => h("div", { class: name }));
  const stage = h("div", { class: "stage" }, board.element);
  const element = lasting(h("main", { class: "battle" }, queue, stage, fired, sidebar, controls.element));

  /** @param {Position} at */
  function pick(at) {
    const piece = playback.frame.pieces.find((each) => each.alive && samePlace(each.at, at));
    if (!piece || piece.id === selected) return select(null);
    selected = piece.id;
    playback.pause();
  }

  /** @param {number | null} id */
  function select(id) {
    selected = id;
    draw();
  }

  /** @param {number} piece */
  function previewOf(piece) {
    if (playback.playing) return own().pauseToPreview;
    return playback.settled ? previews.get({ beat: playback.index, piece }) : null;
  }

  /** @param {Debrief | null} debrief */
  function outcome(debrief) {
    return h(
      "div",
      { class: "outcome", role: "status" },
      h("h2", { class: record.winner }, t().outcome[record.winner]),
      onward(debrief),
      stop?.line !== undefined && h("small", { class: "stopped" }, say(record.lines[stop.line])),
    );
  }

  /**
   * @param {Piece} piece
   * @param {Preview | string | null} foreseen
   */
  function inspector(piece, foreseen) {
    const { pieces, fired } = playback.frame;
    const options = { close: () => select(null), preview: previewBox(foreseen, pieces, previews), fired, foreseen };
    return pane(`piece-${piece.id}`, piecePanel({ ...piece, name: record.names[piece.id] }, options));
  }

  /** @param {Debrief | null} debrief */
  function readings(debrief) {
    const [open, { pieces }] = [tabs.open(), playback.frame];
    if (open === "log") return [tabs.view(), log.element];
    return [tabs.view(), pane(open, open === "report" ? report(record, pieces) : debriefPanel(debrief, pieces, debriefs))];
  }

  function draw() {
    const { frame, over } = playback;
    const piece = selected === null ? undefined : frame.pieces[selected];
    const preview = piece ? previewOf(piece.id) : null;
    const debrief = over ? debriefs.get(null) : null;
    element.classList.toggle("over", over);
    element.classList.toggle("inspecting", Boolean(piece));
    element.style.setProperty("--speed", String(effects.speed));
    board.show(frame.pieces, { selected, acting: over ? null : frame.acting, preview: typeof preview === "string" ? null : preview });
    controls.update();
    render(queue, queueStrip(frame));
    render(fired, firedStrip(frame, playback.settled));
    if (piece) render(sidebar, inspector(piece, preview), over ? outcome(debrief) : log.element);
    else if (over) render(sidebar, readings(debrief), outcome(debrief));
    else render(sidebar, h("p", { class: "prompt" }, t().tapToInspect), log.element);
    log.update(playback.index);
  }

  return {
    element,
    draw,
    start() {
      playback.play();
      controls.start();
    },
    stop() {
      selected = null;
      playback.pause();
      controls.stop();
    },
    /** @param {KeyboardEvent} event */
    onKey: (event) => (event.key === "Escape" ? select(null) : controls.onKey(event)),
  };
}

/**
 * A box that scrolls, from its top for each new `key`.
 * @param {string} key
 * @param {Child} content
 */
function pane(key, content) {
  return h("div", { class: "detail", tabindex: 0, "data-key": `pane-${key}` }, content);
}
