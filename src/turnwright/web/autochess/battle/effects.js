// Passing effects on the board. Each removes itself, and none changes what the board shows.

import { h, prefersReducedMotion } from "../../shell/dom.js";

/** @import { Board } from "../parts/board.js" */
/** @import { Piece } from "../types.js" */

export class Effects {
  speed = 1;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  clear() {
    for (const effect of this.board.element.querySelectorAll(".effect")) effect.remove();
  }

  /**
   * A number or a sign that rises from a piece.
   * @param {Piece} piece
   * @param {string} text
   * @param {string} kind
   */
  float(piece, text, kind) {
    const frames = [
      { scale: 0.4, translate: "0 0" },
      { scale: 1.25, offset: 0.15 },
      { scale: 1, opacity: 1, offset: 0.7 },
      { translate: "0 -34px", opacity: 0 },
    ];
    const lane = this.board.cell(piece.at)?.querySelectorAll(".float").length ?? 0;
    this.#spawn(piece, `float ${kind}`, text, frames, 850).style.setProperty(
      "--lane",
      String([0, 1, -1][lane % 3]),
    );
  }

  /**
   * Names the entry that a piece has fired.
   * @param {Piece} piece
   * @param {string} text
   * @param {boolean} active
   */
  callout(piece, text, active) {
    const kind = active ? "active" : "passive";
    this.board.cell(piece.at)?.querySelector(`.callout.${kind}`)?.remove();
    const frames = [
      { scale: 0.7 },
      { scale: 1, offset: 0.1 },
      { opacity: 1, offset: 0.8 },
      { opacity: 0 },
    ];
    this.#spawn(piece, `callout ${kind}`, text, frames, 750);
  }

  /**
   * A lunge at a neighbour, or else a missile. It lands after `ms`.
   * @param {Piece} from
   * @param {Piece} to
   * @param {string} icon
   * @param {number} ms
   */
  strike(from, to, icon, ms) {
    const [start, end] = [from, to].map(({ at }) => this.board.cell(at)?.getBoundingClientRect());
    if (!start || !end || prefersReducedMotion()) return;
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    if (Math.abs(from.at[0] - to.at[0]) + Math.abs(from.at[1] - to.at[1]) > 1) {
      this.#spawn(
        from,
        "missile",
        icon,
        [
          { translate: "0 0", scale: 0.7 },
          { translate: `${dx}px ${dy}px`, scale: 1.3 },
        ],
        ms,
      );
    } else {
      const lunge = { translate: `${dx * 0.45}px ${dy * 0.45}px`, offset: 0.5 };
      this.board.figure(from.id)?.animate([lunge], (2 * ms) / this.speed);
    }
  }

  /** @param {Piece} piece */
  flinch(piece) {
    // The number needs the room.
    this.board.cell(piece.at)?.querySelector(".callout.active")?.remove();
    if (prefersReducedMotion()) return;
    const frames = [
      { filter: "brightness(2.6)", rotate: "-12deg", scale: 0.88 },
      { rotate: "7deg" },
      {},
    ];
    this.board.figure(piece.id)?.animate(frames, 260 / this.speed);
  }

  /**
   * @param {Piece} piece
   * @param {string} kind
   */
  burst(piece, kind) {
    if (prefersReducedMotion()) return;
    this.#spawn(piece, `burst ${kind}`, "", [{ scale: 0.4 }, { scale: 1.5, opacity: 0 }], 420);
  }

  /**
   * @param {Piece} piece
   * @param {string} kind
   * @param {string} text
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  #spawn(piece, kind, text, frames, ms) {
    const effect = h("span", { class: `effect ${kind}`, "aria-hidden": true }, h("span", {}, text));
    this.board.cell(piece.at)?.append(effect);
    const animation = effect.animate(prefersReducedMotion() ? [] : frames, ms / this.speed);
    animation.onfinish = () => effect.remove();
    return effect;
  }
}
