// Makes up for what differs inside another site's frame.

const SCROLLING_KEYS = /^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|Home|End| )$/;

export function suitFrame() {
  // A press that the page handles itself would leave the keys with the site around it.
  addEventListener("pointerdown", () => document.hasFocus() || window.focus(), { capture: true });
  addEventListener("keydown", holdStill);
  addEventListener("click", submit);
}

/** A key that scrolls nothing here would scroll the site around the game. @param {KeyboardEvent} event */
function holdStill(event) {
  const { key, target } = event;
  if (!SCROLLING_KEYS.test(key) || event.altKey || event.metaKey || !(target instanceof Element)) return;
  if (target.closest(key === " " ? "input, textarea, select, button, summary" : "input, textarea, select")) return;
  if (!event.composedPath().some(scrolls)) event.preventDefault();
}

/** @param {EventTarget} box */
function scrolls(box) {
  if (!(box instanceof Element) || (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)) return false;
  return box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
}

/** A sandbox without `allow-forms` fires no `submit`, though our forms go nowhere. Enter clicks the button too. @param {MouseEvent} click */
function submit(click) {
  const submitter = click.target instanceof Element ? click.target.closest("button") : null;
  if (click.defaultPrevented || submitter?.type !== "submit" || !submitter.form) return;
  click.preventDefault();
  if (submitter.form.reportValidity()) submitter.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }));
}
