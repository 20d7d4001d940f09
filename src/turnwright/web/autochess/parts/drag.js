// Dragging with a mouse, a pen or a finger. The browser's own drag and drop ignores fingers.

import { h } from "../../shell/dom.js";

const SLACK_PX = 10;
// A finger picks a thing up by resting on it. One that moves off sooner is swiping.
const HOLD_MS = 250;

/** @type {HTMLElement | null} */
let carried = null;
/**
 * What was last swiped, if it cannot scroll. Chrome would fling it unseen, and spend the next tap on stopping that.
 * @type {Element | null}
 */
let flicked = null;

// Safari lets only a listener that was there before the touch keep a list from scrolling.
addEventListener("touchmove", holdStill, { passive: false });

/** @param {TouchEvent} event */
function holdStill(event) {
  if ((carried || event.target === flicked) && event.cancelable) event.preventDefault();
}

/**
 * Call on `pointerdown`. A press that does not travel stays an ordinary click.
 * @param {PointerEvent} press
 * @param {string} icon what follows the pointer
 * @param {string} targets a selector for where it can land
 * @param {(target: HTMLElement | null) => void} drop null if it was let go anywhere else
 * @param {HTMLElement} [zone] a hidden target, to show while it is carried
 */
export function drag(press, icon, targets, drop, zone) {
  if (press.button !== 0 || !press.isPrimary) return;
  flicked = null;
  const byMouse = press.pointerType === "mouse";
  const ghost = h("div", { class: ["ghost", !byMouse && "lifted"], "aria-hidden": true }, icon);
  const listening = new AbortController();
  const holding = byMouse ? undefined : setTimeout(() => carry(press), HOLD_MS);
  let travelled = false;
  /** @type {HTMLElement | null} */
  let over = null;

  /** @param {PointerEvent} event */
  function carry({ clientX: x, clientY: y }) {
    clearTimeout(holding);
    if (!ghost.isConnected) document.body.append(ghost);
    if (zone) zone.hidden = false;
    carried = ghost;
    ghost.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const { clientX: x, clientY: y } = event;
    if (event.pointerId !== press.pointerId) return;
    if (!travelled) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK_PX) return;
      // By the events' own times, since a busy page may hear of a flick late.
      if (!byMouse && event.timeStamp - press.timeStamp < HOLD_MS) return flick();
      travelled = true;
    }
    carry(event);
    over?.classList.remove("drop-here");
    over = document.elementFromPoint(x, y)?.closest(targets) ?? null;
    over?.classList.add("drop-here");
  }

  function flick() {
    letGo();
    if (press.target instanceof Element && getComputedStyle(press.target).touchAction === "none") flicked = press.target;
  }

  function letGo() {
    listening.abort();
    clearTimeout(holding);
    over?.classList.remove("drop-here");
    ghost.remove();
    if (zone) zone.hidden = true;
    carried = null;
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== press.pointerId) return;
    letGo();
    if (travelled && event.type === "pointerup") drop(over);
  }

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("contextmenu", (event) => byMouse || event.preventDefault(), { signal });
}
