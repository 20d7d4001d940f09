// A window on a map that may be larger. It follows one room, and a finger pans it.

import { h, prefersReducedMotion } from "../shell/dom.js";
import { button } from "../shell/ui.js";
import { t } from "./strings.js";

const TAG = "forest-viewport";
const ASTRAY_PX = 60;

/** `data-focus` begins with the point to follow, in parts of the picture's width and height. */
class Viewport extends HTMLElement {
  static observedAttributes = ["data-focus"];
  #sizes = new ResizeObserver(() => this.follow(false));

  connectedCallback() {
    this.#sizes.observe(this);
    this.addEventListener("scroll", this.#noteStraying, { capture: true });
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  attributeChangedCallback() {
    // The picture inside is patched after this element is.
    if (this.isConnected) queueMicrotask(() => this.follow(true));
  }

  /** @param {boolean} gently */
  follow(gently) {
    const behavior = gently && !prefersReducedMotion() ? "smooth" : "auto";
    this.#pane.scrollTo({ ...this.#home(), behavior });
    this.classList.remove("astray");
  }

  get #pane() {
    return /** @type {Element} */ (this.firstElementChild);
  }

  #home() {
    const [x, y] = (this.dataset.focus ?? "").split(" ").map(Number);
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#pane;
    return { left: centered(x, scrollWidth, clientWidth), top: centered(y, scrollHeight, clientHeight) };
  }

  #noteStraying = () => {
    const { left, top } = this.#home();
    this.classList.toggle("astray", Math.hypot(left - this.#pane.scrollLeft, top - this.#pane.scrollTop) > ASTRAY_PX);
  };
}

customElements.define(TAG, Viewport);

/**
 * @param {SVGElement} picture
 * @param {number[]} focus
 * @param {number} moment a new one brings a panned picture back
 */
export function viewport(picture, focus, moment) {
  const comeBack = () => /** @type {Viewport} */ (document.querySelector(TAG)).follow(true);
  return h(
    /** @type {"div"} */ (/** @type {string} */ (TAG)),
    { "data-focus": [...focus, moment].join(" ") },
    h("div", { class: "pans", "data-pans": true, tabindex: 0, role: "group", "aria-label": t().map }, picture),
    button("◎", comeBack, { kind: "quiet", "aria-label": t().recenter, title: t().recenter, "data-key": "recenter" }),
  );
}

/**
 * @param {number} part
 * @param {number} whole
 * @param {number} shown
 */
function centered(part, whole, shown) {
  return Math.max(0, Math.min(part * whole - shown / 2, whole - shown));
}
