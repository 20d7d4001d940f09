// What recipes do between battles: acted out on the pieces, and listed in words.

import { h, prefersReducedMotion } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { t } from "./strings.js";

/** @import { Effect } from "./types.js" */
/**
 * @typedef {{x: number, y: number}} Spot a middle, from the page's corner
 * @typedef {{spot: Spot, gone?: string}} Cause `gone` is the icon of a piece that has left
 * @typedef {{cause: (uid: number | null) => Cause, mark: (mark: Effect["marks"][number]) => Spot | null}} Scene
 */

const MS = { step: 450, all: 1800, shown: 1400, last: 800 };
const LINE_PX = 18;
const EDGE_PX = 4;

/** @param {Element} element */
export function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2 + scrollX, y: y + height / 2 + scrollY };
}

/** @param {Effect[]} effects */
export function happeningList(effects) {
  return [...new Set(effects.map(({ phase }) => phase))].flatMap((phase) => {
    /** @type {Map<string, number>} */
    const times = new Map();
    for (const { icon, text } of effects.filter((each) => each.phase === phase)) {
      const line = `${icon} ${say(text)}`;
      times.set(line, (times.get(line) ?? 0) + 1);
    }
    const lines = [...times].map(([line, n]) => h("p", {}, line, n > 1 && h("b", {}, ` ×${n}`)));
    return [h("h3", {}, t().phases[phase]), ...lines];
  });
}

export class Happenings {
  /** @type {number[]} */
  #timers = [];

  stop() {
    this.#timers.splice(0).forEach(clearTimeout);
    for (const sign of document.querySelectorAll(".happening")) sign.remove();
  }

  /**
   * Takes the place of whatever is still on show. Gives how long it needs, in milliseconds.
   * @param {Effect[]} effects
   * @param {Scene} scene
   */
  play(effects, scene) {
    if (!effects.length) return 0;
    this.stop();
    const steps = byCause(effects);
    const gap = Math.min(MS.step, MS.all / steps.length);
    this.#timers = steps.map((step, index) => setTimeout(() => act(step, scene), index * gap));
    return (steps.length - 1) * gap + MS.last;
  }
}

/**
 * All that one recipe of one piece did in a row is shown together.
 * @param {Effect[]} effects
 */
function byCause(effects) {
  /** @type {Effect[]} */
  const steps = [];
  for (const effect of effects) {
    const last = steps.at(-1);
    if (last?.by === effect.by && say(last.name) === say(effect.name)) last.marks.push(...effect.marks);
    else steps.push({ ...effect, marks: [...effect.marks] });
  }
  return steps;
}

/**
 * @param {Effect} step
 * @param {Scene} scene
 */
function act({ by, icon, name, marks }, scene) {
  const { spot, gone } = scene.cause(by);
  if (gone) show("gone", gone, spot, 0);
  show("cause", `${icon} ${say(name)}`, { ...spot, y: spot.y - 0.7 * LINE_PX }, -LINE_PX);
  for (const mark of marks) {
    const at = scene.mark(mark);
    // A gauge's own number must stay readable.
    const below = (mark.on === "gold" || mark.on === "lives" ? 1.5 : 0.5) * LINE_PX;
    if (at) show("mark", mark.gain ? `+${mark.gain.icon}` : say(mark.text), { ...at, y: at.y + below }, LINE_PX);
  }
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {Spot} spot
 * @param {number} aside how far it gives way to each sign that is there already
 */
function show(kind, text, { x, y }, aside) {
  const place = `${kind} ${Math.round(x)} ${Math.round(y)}`;
  const earlier = document.querySelectorAll(`.happening[data-place="${place}"]`).length;
  const sign = h("span", { class: ["happening", kind], "data-place": place, "aria-hidden": true }, text);
  document.body.append(sign);
  const rightmost = document.documentElement.clientWidth - sign.offsetWidth - EDGE_PX;
  sign.style.left = `${Math.max(EDGE_PX, Math.min(x - sign.offsetWidth / 2, rightmost))}px`;
  sign.style.top = `${y + earlier * aside - sign.offsetHeight / 2}px`;
  const frames = [{ scale: 0.6 }, { scale: 1, offset: 0.1 }, { opacity: 1, offset: 0.8 }, { translate: "0 -10px", opacity: 0 }];
  sign.animate(prefersReducedMotion() ? [] : frames, MS.shown).onfinish = () => sign.remove();
}
