// The second tap of a double tap does nothing. It was aimed at what the first tap changed.

const ECHO_MS = 350;
const ECHO_PX = 40;
// Tapping these quickly is how they are used. Mark a stepper or the like with `data-repeats`.
const REPEATING = "input, textarea, select, label, [data-repeats]";

/** @type {{time: number, x: number, y: number, repeats: boolean} | null} */
let lastTap = null;
let press = { time: 0, byMouse: true };

/**
 * @param {MouseEvent} click
 * @param {boolean} repeats
 */
function isEcho(click, repeats) {
  if (!lastTap || (repeats && lastTap.repeats)) return false;
  // The system counts a mouse's clicks, but Safari gives every tap a count of one.
  if (press.byMouse && click.detail < 2) return false;
  const distance = Math.hypot(click.clientX - lastTap.x, click.clientY - lastTap.y);
  return press.time - lastTap.time < ECHO_MS && distance < ECHO_PX;
}

/** @param {MouseEvent} click */
function sift(click) {
  // A key or a script clicks with a count of zero.
  if (click.detail === 0) return;
  const repeats = click.target instanceof Element && click.target.closest(REPEATING) !== null;
  if (isEcho(click, repeats)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    lastTap = { time: click.timeStamp, x: click.clientX, y: click.clientY, repeats };
  }
}

/** @param {PointerEvent} event */
function notePress({ timeStamp, pointerType }) {
  press = { time: timeStamp, byMouse: pointerType === "mouse" };
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", sift, { capture: true });
