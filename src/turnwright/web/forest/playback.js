// Where one is in a record, whose eyes one looks through, and how fast time runs.

import { countWhile } from "./record.js";

/** @import { Line, MatchRecord } from "./record.js" */

const FRAME_MS = 600;
const SPEEDS = [1, 2, 4, 8];
// The map shows these, or they only mark time.
const UNTOLD = ["turn_began", "round_began", "map_laid", "loot_placed", "door_placed", "trap_placed"];

export class Playback {
  frame = 0;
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

  /** @param {number} most */
  latestLines(most) {
    const told = this.#linesBefore(this.frame + 1);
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
    this.stop();
    this.frame = frame;
    this.redraw();
  }

  /** Steps pass over the frames in which these eyes learned nothing. */
  forward() {
    this.seek(this.#nextFrame());
  }

  back() {
    this.seek(this.lines[this.#linesBefore(this.frame) - 1]?.frame ?? 0);
  }

  toggle() {
    if (this.playing) this.seek(this.frame);
    else this.#playFrom(this.frame === this.last ? 0 : this.frame);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.redraw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} frame */
  #playFrom(frame) {
    this.frame = frame;
    const advance = () => this.#playFrom(this.#nextFrame());
    this.#timer = frame < this.last ? window.setTimeout(advance, FRAME_MS / this.speed) : 0;
    this.redraw();
  }

  #nextFrame() {
    return this.lines[this.#linesBefore(this.frame + 1)]?.frame ?? this.last;
  }

  /** @param {number} frame */
  #linesBefore(frame) {
    return countWhile(this.lines, (line) => line.frame < frame);
  }

  #chooseLines() {
    let sides = 0;
    this.lines = this.record.lines.filter(({ type, witnesses }) => {
      if (UNTOLD.includes(type)) return false;
      if (this.eyes !== null) return witnesses.includes(this.eyes);
      // A passage's change has a line for each of its two sides.
      return type === "passage_changed" ? sides++ % 2 === 0 : type !== "heard";
    });
  }
}
