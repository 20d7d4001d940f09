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
import { DebriefPanel } from "./debrief.js";
import { battleLog, firedStrip, queueStrip, report } from "./displays.js";
import { Effects } from "./effects.js";
import { Playback } from "./playback.js";
import { transport } from "./transport.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { BattleRecord, Moment, Position, Preview, Setup } from "../types.js" */
/** @import { Debrief } from "./debrief.js" */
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
 */
export function battlePlayer(record, onward, ask) {
  /** @type {number | null} */
  let selected = null;
  const board = new Board(record.board, { pick });
  const effects = new Effects(board);
  const playback = new Playback(record, effects, draw);
  const stop = record.beats.at(-1)?.events.find(({ type }) => type === "battle_stopped");
  const previews = new Latest(ask.preview, draw);
  const debrief = new DebriefPanel(ask.debrief, draw);
  const controls = transport(playback);
  const log = battleLog(record);
  const [queue, fired, outcome, detail] = ["queue", "fired-strip", "outcome", "detail"].map(
    (name) => h("div", { class: name }),
  );
  const stage = h("div", { class: "stage" }, board.element);
  const element = lasting(
    h(
      "main",
      { class: "table battle" },
      h("div", { class: "field" }, queue, stage, controls.element, fired, outcome),
      h("div", { class: "sidebar" }, detail, log.element),
    ),
  );
  outcome.role = "status";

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
    if (playback.playing) return t().pauseToPreview;
    return playback.settled ? previews.get({ beat: playback.index, piece }) : null;
  }

  function draw() {
    const { frame, over } = playback;
    queue.classList.toggle("over", over);
    const piece = selected === null ? undefined : frame.pieces[selected];
    const preview = piece ? previewOf(piece.id) : null;
    const targets = typeof preview === "string" ? [] : preview?.candidates;
    element.style.setProperty("--speed", String(effects.speed));
    board.show(frame.pieces, { selected, acting: over ? null : frame.acting, targets });
    controls.update();
    render(queue, queueStrip(frame));
    render(fired, firedStrip(frame));
    [fired.hidden, outcome.hidden] = [over, !over];
    render(
      outcome,
      over && [
        h("h2", { class: record.winner }, t().outcome[record.winner]),
        h("div", {}, onward(debrief.answer)),
        stop?.line !== undefined && h("small", { class: "stopped" }, say(record.lines[stop.line])),
      ],
    );
    if (piece) {
      const options = {
        close: () => select(null),
        preview: previewBox(preview, frame.pieces),
        fired: frame.fired,
      };
      render(detail, piecePanel({ ...piece, name: record.names[piece.id] }, options));
    } else {
      render(
        detail,
        over
          ? [debrief.view(frame.pieces), report(record, frame.pieces)]
          : h("p", { class: "panel muted" }, t().tapToInspect),
      );
    }
    log.update(playback.index);
  }

  return {
    element,
    draw,
    start() {
      playback.play();
      controls.focus();
    },
    stop() {
      selected = null;
      playback.pause();
    },
    /** @param {KeyboardEvent} event */
    onKey: (event) => (event.key === "Escape" ? select(null) : controls.onKey(event)),
  };
}
