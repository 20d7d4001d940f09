// The clock of a battle: playing, pausing, stepping and seeking.

import { perform } from "./perform.js";
import { frameAt } from "./record.js";

/** @import { BattleRecord } from "../types.js" */
/** @import { Effects } from "./effects.js" */

export class Playback {
  /** The beat on show, which may still be under way. */
  index = 0;
  playing = false;
  #timer = 0;

  /**
   * @param {BattleRecord} record
   * @param {Effects} effects
   * @param {() => void} redraw
   */
  constructor(record, effects, redraw) {
    this.record = record;
    this.effects = effects;
    this.redraw = redraw;
    this.last = record.beats.length - 1;
    this.frame = frameAt(record, 0);
  }

  /** Whether the frame is exactly the state after the beat. */
  get settled() {
    return this.#timer === 0;
  }

  get over() {
    return this.index === this.last && this.settled;
  }

  play() {
    if (this.index === this.last) this.seek(0);
    this.playing = true;
    this.#advance();
  }

  pause() {
    this.playing = false;
    this.#settle();
    this.redraw();
  }

  step() {
    this.playing = false;
    this.#advance();
  }

  /** @param {number} index */
  seek(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    this.effects.clear();
    this.pause();
  }

  #settle() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.frame = frameAt(this.record, this.index);
  }

  #advance() {
    if (this.index === this.last) return this.pause();
    this.#settle();
    this.index += 1;
    const moments = perform(this.record, this.index, this.frame, this.effects);
    const next = () => {
      const moment = moments.next();
      if (moment.done) return this.playing ? this.#advance() : this.pause();
      this.#timer = setTimeout(next, moment.value / this.effects.speed);
      this.redraw();
    };
    next();
  }
}
