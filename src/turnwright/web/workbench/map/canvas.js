// The grid that is painted on, by pointer or by keyboard.

import { h } from "../../shell/dom.js";
import { lookAt } from "./brushes.js";
import { partAt } from "./drawing.js";
import { t } from "./strings.js";

/** @import { Entries } from "../choices.js" */
/** @import { Brush } from "./brushes.js" */
/** @import { Drawing } from "./drawing.js" */
/** @typedef {Record<"unreachable" | "stranded", [number, number][]>} Reach */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Drawing} drawing
 * @param {Entries} entries
 * @param {() => Brush} brush
 * @param {(sameStroke: boolean) => void} onPaint
 */
export function mapCanvas(drawing, entries, brush, onPaint) {
  const element = h("div", {
    class: "map-grid",
    role: "application",
    tabindex: 0,
    "data-key": "map.grid",
    "aria-label": t().keys,
    onpointerdown: press,
    onpointermove: drag,
    onkeydown: key,
  });
  const caption = h("p", { class: "muted map-caption", "aria-live": "polite" });
  /** @type {HTMLElement[][]} */
  let tiles = [];
  let cursor = [1, 1];
  /** Each part is painted once in a stroke, as some brushes toggle. */
  const stroke = { seen: new Set(), changed: false };

  /** @type {(x: number, y: number) => HTMLElement} */
  function tile(x, y) {
    const part = partAt(x, y);
    if (part === "corner") return h("div", { class: "map-corner" });
    const { look, icon, marks, words } = lookAt(drawing, entries, x, y);
    return h(
      "div",
      { class: [`map-${part}`, `is-${look}`], "data-at": `${x},${y}`, title: words.join(" · ") },
      icon,
      marks && h("small", {}, marks),
    );
  }

  function draw() {
    tiles = drawing.cells.map((_, y) => drawing.cells[0].map((_, x) => tile(x, y)));
    element.style.setProperty("--columns", String(drawing.width));
    element.style.setProperty("--rows", String(drawing.height));
    element.replaceChildren(...tiles.flat());
    if (drawing.isInside(cursor[0], cursor[1])) point(cursor[0], cursor[1]);
    else point(1, 1);
  }

  /** @type {(x: number, y: number) => void} */
  function point(x, y) {
    element.querySelector(".is-cursor")?.classList.remove("is-cursor");
    cursor = [x, y];
    tiles[y]?.[x]?.classList.add("is-cursor");
    caption.textContent = `[${(x - 1) >> 1}, ${(y - 1) >> 1}] ${tiles[y]?.[x]?.title ?? ""}`;
  }

  /** @type {(x: number, y: number) => void} */
  function paint(x, y) {
    const chosen = brush();
    if (!drawing.isInside(x, y) || partAt(x, y) !== chosen.part || stroke.seen.has(`${x},${y}`)) return;
    stroke.seen.add(`${x},${y}`);
    const symbol = chosen.symbol(x, y);
    if (symbol !== drawing.cells[y][x]) {
      drawing.cells[y][x] = symbol;
      if (chosen.moves) draw();
      else tiles[y][x].replaceWith((tiles[y][x] = tile(x, y)));
      onPaint(stroke.changed);
      stroke.changed = true;
    }
    point(x, y);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button) return;
    Object.assign(stroke, { seen: new Set(), changed: false });
    element.setPointerCapture(event.pointerId);
    drag(event, true);
  }

  /** @type {(event: PointerEvent, first?: boolean) => void} */
  function drag(event, first = false) {
    if (!first && !element.hasPointerCapture(event.pointerId)) return;
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-at]");
    if (!under || !element.contains(under)) return;
    const [x, y] = String(under.getAttribute("data-at")).split(",").map(Number);
    if (!first || brush().part === "room" || partAt(x, y) === "edge") return paint(x, y);
    // An edge is too thin for a finger, so a press in a room means its nearest side.
    const box = under.getBoundingClientRect();
    const [dx, dy] = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
    if (Math.abs(dx) > Math.abs(dy)) paint(x + Math.sign(dx), y);
    else paint(x, y + Math.sign(dy));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const [dx, dy] = STEPS[event.key] ?? [0, 0];
    const paints = event.key === " " || event.key === "Enter";
    if (!dx && !dy && !paints) return;
    event.preventDefault();
    const stride = partAt(cursor[0] + dx, cursor[1] + dy) === "corner" ? 2 : 1;
    const [x, y] = [cursor[0] + dx * stride, cursor[1] + dy * stride];
    if (!drawing.isInside(x, y)) return;
    point(x, y);
    tiles[y][x].scrollIntoView({ block: "nearest", inline: "nearest" });
    Object.assign(stroke, { seen: new Set(), changed: false });
    if (paints || event.shiftKey) paint(x, y);
  }

  /** @param {Reach} reach */
  function mark(reach) {
    for (const kind of /** @type {const} */ (["unreachable", "stranded"])) {
      for (const old of element.querySelectorAll(`.is-${kind}`)) old.classList.remove(`is-${kind}`);
      for (const [x, y] of reach[kind]) tiles[2 * y + 1]?.[2 * x + 1]?.classList.add(`is-${kind}`);
    }
  }

  return { element, caption, draw, mark };
}
