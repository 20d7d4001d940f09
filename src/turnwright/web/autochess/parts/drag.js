// Dragging with a mouse, a pen or a finger. The browser's own drag and drop ignores fingers.

import { h } from "../../shell/dom.js";

const SLACK_PX = 8;

/**
 * Call on `pointerdown`. A press that does not travel stays an ordinary click.
 * @param {PointerEvent} press
 * @param {string} icon what follows the pointer
 * @param {string} targets a selector for where it can land
 * @param {(target: HTMLElement | null) => void} drop null if it was let go anywhere else
 */
export function drag(press, icon, targets, drop) {
  if (press.button !== 0 || !press.isPrimary) return;
  const ghost = h("div", { class: "ghost", "aria-hidden": true }, icon);
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let over = null;

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y }) {
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK_PX) return;
      document.body.append(ghost);
    }
    ghost.style.translate = `${x}px ${y}px`;
    over?.classList.remove("drop-here");
    over = document.elementFromPoint(x, y)?.closest(targets) ?? null;
    over?.classList.add("drop-here");
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    over?.classList.remove("drop-here");
    if (!ghost.isConnected) return;
    ghost.remove();
    if (event.type === "pointerup") drop(over);
  }

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
