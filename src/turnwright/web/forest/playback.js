// Where one is in a record, whose eyes one looks through, and how fast time runs.
// A frame that tells of two rounds is shown once for each.

import { countWhile, linesWithRounds } from "./record.js";

/** @import { Line, MatchRecord } from "./record.js" */
/** @typedef {{frame: number, round: number}} Moment */

const FRAME_MS = 600;
const SPEEDS = [1, 2, 4, 8];
// The map shows these, or they only mark time.
const UNTOLD = ["turn_began", "round_began", "map_laid", "loot_placed", "door_placed", "trap_placed"];
const START = { frame: 0, round: 1 };

/** @param {Moment} one @param {Moment} other */
const order = (one, other) => one.frame - other.frame || one.round - other.round;

export class Playback {
  frame = 0;
  round = 1;
  speed = SPEEDS[1];
  /** @type {number | null} A character's id, or null to see everything. */
  eyes = null;
  /** @type {Line[]} Those that the chosen eyes witnessed. */
  lines = [];
  #timer = 0;

  /**
   * @param {MatchRecord} record
   * @param {() => void} redraw
   */
  constructor(record, redraw) {
    this.record = record;
    this.redraw = redraw;
    this.last = record.rounds.length - 1;
    this.#chooseLines();
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @param {Line} line */
  isNew(line) {
    return order(line, this) === 0;
  }

  /** @param {number} most */
  latestLines(most) {
    const told = this.#linesSoFar();
    return this.lines.slice(Math.max(0, told - most), told);
  }

  /** @param {number | null} eyes */
  lookThrough(eyes) {
    this.eyes = eyes;
    this.#chooseLines();
    this.redraw();
  }

  /** @param {number} frame */
  seek(frame) {
    const first = this.lines[countWhile(this.lines, (line) => line.frame < frame)];
    this.#pauseAt(first?.frame === frame && frame < this.last ? first : this.#endOf(frame));
  }

  /** Steps pass over the frames in which these eyes learned nothing. */
  forward() {
    this.#pauseAt(this.#next());
  }

  back() {
    this.#pauseAt(this.lines[countWhile(this.lines, (line) => order(line, this) < 0) - 1] ?? START);
  }

  toggle() {
    if (this.playing) this.#pauseAt(this);
    else this.#playFrom(this.#isAtEnd() ? START : this);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.redraw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {Moment} moment */
  #pauseAt({ frame, round }) {
    this.stop();
    Object.assign(this, { frame, round });
    this.redraw();
  }

  /** @param {Moment} moment */
  #playFrom({ frame, round }) {
    Object.assign(this, { frame, round });
    const advance = () => this.#playFrom(this.#next());
    this.#timer = this.#isAtEnd() ? 0 : window.setTimeout(advance, FRAME_MS / this.speed);
    this.redraw();
  }

  #next() {
    return this.lines[this.#linesSoFar()] ?? this.#endOf(this.last);
  }

  /** @param {number} frame */
  #endOf(frame) {
    return { frame, round: this.record.rounds[frame] };
  }

  #isAtEnd() {
    return order(this, this.#endOf(this.last)) >= 0;
  }

  #linesSoFar() {
    return countWhile(this.lines, (line) => order(line, this) <= 0);
  }

  #chooseLines() {
    let sides = 0;
    this.lines = linesWithRounds(this.record).filter(({ type, witnesses }) => {
      if (UNTOLD.includes(type)) return false;
      if (this.eyes !== null) return witnesses.includes(this.eyes);
      // A passage's change has a line for each of its two sides.
      return type === "passage_changed" ? sides++ % 2 === 0 : type !== "heard";
    });
  }
}
