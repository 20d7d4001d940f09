// Confetti.

import { h, prefersReducedMotion } from "../../shell/dom.js";

/**
 * @param {Element} origin
 * @param {number} count
 * @param {number} reach in pixels
 */
export function confetti(origin, count, reach) {
  if (prefersReducedMotion()) return;
  const { x, y, width, height } = origin.getBoundingClientRect();
  const style = { left: `${x + width / 2}px`, top: `${y + height / 2}px` };
  for (let index = 0; index < count; index++) {
    const spark = h("span", { class: `spark tier-${2 + (index % 4)}`, style }, "★");
    const [angle, far] = [(2 * Math.PI * index) / count, reach * (0.5 + Math.random() / 2)];
    const translate = `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px`;
    document.body.append(spark);
    const flight = [{ opacity: 1, offset: 0.7 }, { translate, rotate: "200deg", opacity: 0 }];
    const timing = { duration: 700 + 3 * reach, easing: "ease-out" };
    spark.animate(flight, timing).onfinish = () => spark.remove();
  }
}
