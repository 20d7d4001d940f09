// The board: a button for each cell, with the pieces gliding above them.

import { h, lasting, render } from "../../shell/dom.js";
import { t } from "../strings.js";
import { SIDES } from "../types.js";
import { nameTag, nameWithSide, tokenParts } from "./token.js";

/** @import { BoardShape, Piece, Position, Preview } from "../types.js" */
/**
 * @typedef {object} BoardHandlers
 * @property {(at: Position) => void} pick a click, a tap, Enter or Space
 * @property {(at: Position, press: PointerEvent) => void} [press] may start a drag
 * @property {(from: Position, to: Position) => void} [nudge] Shift and an arrow
 * @property {(at: Position) => void} [clear] Delete or Backspace
 */
/**
 * @typedef {{selected?: number | null, acting?: number | null, preview?: Preview | null, inviting?: boolean,
 *   tagAt?: (at: Position) => string | undefined}} Marks
 */

/** @type {Record<string, Position>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Position} a
 * @param {Position} b
 */
export function samePlace(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {BoardShape} shape
 * @param {Position} at
 */
export function homeOf(shape, at) {
  return SIDES.find((side) => shape.homes[side].some((home) => samePlace(home, at)));
}

/**
 * @param {HTMLElement} cell
 * @returns {Position}
 */
export function placeOf(cell) {
  return [Number(cell.dataset.x), Number(cell.dataset.y)];
}

export class Board {
  /** @type {Map<number, ReturnType<typeof newToken>>} */
  #tokens = new Map();
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {BoardShape} shape
   * @param {BoardHandlers} handlers
   */
  constructor(shape, handlers) {
    this.handlers = handlers;
    for (let y = 0; y < shape.height; y++) {
      for (let x = 0; x < shape.width; x++) this.#cells.push(this.#newCell(shape, [x, y]));
    }
    const style = { "--width": shape.width, "--height": shape.height };
    this.element = lasting(
      h(
        "div",
        { class: ["board", handlers.press && "editable"], role: "group", style },
        this.#cells,
      ),
    );
  }

  /**
   * @param {Piece[]} pieces
   * @param {Marks} [marks]
   */
  show(pieces, { selected, acting, preview, inviting = false, tagAt } = {}) {
    this.element.ariaLabel = t().board;
    this.element.classList.toggle("inviting", inviting);
    for (const [id, token] of this.#tokens) {
      if (pieces.some((piece) => piece.id === id)) continue;
      token.root.remove();
      this.#tokens.delete(id);
    }
    for (const piece of pieces) {
      const token = this.#tokens.get(piece.id) ?? newToken();
      const { id, side, alive, shield } = piece;
      const targeted = preview?.candidates.includes(id);
      const states = {
        selected: id === selected,
        acting: id === acting,
        targeted,
        surely: targeted && preview?.picks === preview?.candidates.length,
        dead: !alive,
        summoned: piece.summoned,
        shielded: shield > 0,
      };
      const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
      token.root.className = ["token", side, ...classes].join(" ");
      paint(token, piece, tagAt?.(piece.at));
      if (!token.root.parentNode) this.element.append(token.root);
      this.#tokens.set(id, token);
    }
    for (const cell of this.#cells) {
      const at = placeOf(cell);
      const piece = pieces.find((each) => each.alive && samePlace(each.at, at));
      const who = piece ? `${nameWithSide(piece)}, ${t().stats.hp} ${piece.hp}, ` : "";
      cell.ariaLabel = who + t().cell(...at);
      cell.classList.toggle("held", Boolean(piece));
    }
  }

  /** @param {Position} at */
  cell(at) {
    return this.#cells.find((cell) => samePlace(placeOf(cell), at));
  }

  focus() {
    this.#cells.find((cell) => cell.tabIndex === 0)?.focus();
  }

  /** @param {number} id */
  figure(id) {
    return this.#tokens.get(id)?.figure;
  }

  /**
   * @param {BoardShape} shape
   * @param {Position} at
   */
  #newCell(shape, at) {
    const [x, y] = at;
    const cell = h("button", {
      type: "button",
      class: ["cell", homeOf(shape, at), (x + y) % 2 === 1 && "odd"],
      style: { "--x": x, "--y": y },
      "data-x": x,
      "data-y": y,
      tabindex: x + y === 0 ? 0 : -1,
      onclick: () => this.handlers.pick(at),
      onpointerdown: (event) => this.handlers.press?.(at, event),
      onkeydown: (event) => this.#onKey(at, event),
      onfocus: () => {
        for (const each of this.#cells) each.tabIndex = each === cell ? 0 : -1;
      },
    });
    return cell;
  }

  /**
   * @param {Position} at
   * @param {KeyboardEvent} event
   */
  #onKey(at, event) {
    if (event.key === "Delete" || event.key === "Backspace") this.handlers.clear?.(at);
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const upright = getComputedStyle(this.element).getPropertyValue("--upright") === "1";
    const [dx, dy] = upright ? [-arrow[1], arrow[0]] : arrow;
    /** @type {Position} */
    const to = [at[0] + dx, at[1] + dy];
    const cell = this.cell(to);
    if (cell && event.shiftKey) this.handlers.nudge?.(at, to);
    cell?.focus();
  }
}

function newToken() {
  const [figure, bar, badges, marks] = ["figure", "hp", "badges", "marks"].map((name) =>
    h("div", { class: name }),
  );
  return {
    root: h("div", { "aria-hidden": true }, figure, bar, badges, marks),
    figure,
    bar,
    badges,
    marks,
  };
}

/**
 * @param {ReturnType<typeof newToken>} token
 * @param {Piece} piece
 * @param {string} [tag]
 */
function paint({ root, figure, bar, badges, marks }, piece, tag) {
  root.style.setProperty("--x", String(piece.at[0]));
  root.style.setProperty("--y", String(piece.at[1]));
  root.style.setProperty("--health", String(piece.hp / piece.max_hp));
  render(figure, piece.icon);
  render(bar, piece.hp);
  const parts = tokenParts(piece);
  render(badges, nameTag(tag) || parts.badges);
  render(marks, parts.marks);
}
