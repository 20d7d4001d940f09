// Words that explain themselves on a tap, under the mouse, or from the keyboard.

import { h } from "../../shell/dom.js";

const GAP_PX = 6;
const LONGEST_UNBROKEN = 14;

/** @type {{word: HTMLElement, tip: HTMLElement, pinned: boolean, listening: AbortController} | null} */
let shown = null;

/**
 * It is no `button`, which could not wrap as the words around it do.
 * @param {string} words
 * @param {string} meaning
 * @param {{kind?: string, title?: string}} [options] `title` is what to call it, if not its words
 */
export function keyword(words, meaning, { kind, title } = {}) {
  return h(
    "span",
    {
      class: ["keyword", kind, words.length <= LONGEST_UNBROKEN && "unbroken"],
      role: "button",
      tabindex: 0,
      "data-in-text": true,
      "aria-label": title,
      "aria-description": meaning,
      // A click leaves the focus, and so the keys, where they were.
      onmousedown: (event) => event.preventDefault(),
      onclick: (event) => show(event.currentTarget, true),
      onpointerenter: (event) => event.pointerType === "mouse" && !event.buttons && show(event.currentTarget, false),
      onpointerleave: () => shown?.pinned || hide(),
      onblur: (event) => shown?.word === event.currentTarget && !shown?.tip.matches(":hover") && hide(),
      onkeydown: onKey,
    },
    words,
  );
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function onKey(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  // The pages have their own uses for these keys.
  event.preventDefault();
  event.stopPropagation();
  if (shown?.word === event.currentTarget) hide();
  else show(event.currentTarget, true);
}

/**
 * @param {HTMLElement} word
 * @param {boolean} pinned whether it stays when the mouse leaves
 */
function show(word, pinned) {
  if (shown?.word === word) {
    shown.pinned ||= pinned;
    return;
  }
  hide();
  const meaning = word.getAttribute("aria-description");
  const title = h("b", {}, word.getAttribute("aria-label") ?? word.textContent);
  const tip = h("div", { class: "keyword-tip", role: "tooltip", popover: "manual", onclick: hide }, title, h("p", {}, meaning));
  // Outside an open dialog it would be inert, and a tap would go through to what lies beneath.
  (word.closest("dialog") ?? document.body).append(tip);
  tip.showPopover?.();
  shown = { word, tip, pinned, listening: new AbortController() };
  const options = { signal: shown.listening.signal, capture: true };
  addEventListener("keydown", onEscape, options);
  addEventListener("pointerdown", ({ target }) => target === word || tip.contains(/** @type {Node} */ (target)) || hide(), options);

  /** A redraw may move the word, reword it or take it away. */
  function follow() {
    if (!word.offsetParent || word.getAttribute("aria-description") !== meaning) return hide();
    place(tip, word.getBoundingClientRect());
  }
  const redraws = new MutationObserver((changes) => changes.some(({ target }) => target !== tip) && follow());
  redraws.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  options.signal.addEventListener("abort", () => redraws.disconnect());
  for (const type of ["scroll", "resize", "animationend", "transitionend"]) addEventListener(type, follow, options);
  follow();
}

/** @param {KeyboardEvent} event */
function onEscape(event) {
  if (event.key !== "Escape") return;
  event.preventDefault();
  event.stopPropagation();
  hide();
}

function hide() {
  shown?.listening.abort();
  shown?.tip.remove();
  shown = null;
}

/**
 * Above the word, where no finger hides it, unless there is more room below.
 * @param {HTMLElement} tip
 * @param {DOMRect} word
 */
function place(tip, word) {
  const { clientWidth, clientHeight } = document.documentElement;
  const [above, below] = [word.top - 2 * GAP_PX, clientHeight - word.bottom - 2 * GAP_PX];
  const goesAbove = tip.scrollHeight <= above || above > below;
  tip.style.maxHeight = `${goesAbove ? above : below}px`;
  const centred = word.left + (word.width - tip.offsetWidth) / 2;
  tip.style.left = `${Math.max(GAP_PX, Math.min(centred, clientWidth - tip.offsetWidth - GAP_PX))}px`;
  tip.style.top = `${goesAbove ? word.top - GAP_PX - tip.offsetHeight : word.bottom + GAP_PX}px`;
}
