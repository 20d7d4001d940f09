// The pieces that a map is drawn from. A room is 100 units across.

import { svg } from "../shell/dom.js";
import { STEPS } from "./turn.js";

/** @import { Attributes, Child } from "../shell/dom.js" */
/** @import { Direction, Position } from "./types.js" */

export const CELL = 100;

/**
 * A group whose origin is the middle of a room.
 * @param {Position} at
 * @param {Attributes} attributes
 * @param {...Child} shapes
 */
export function place([x, y], attributes, ...shapes) {
  return svg("g", { transform: `translate(${x * CELL} ${y * CELL})`, ...attributes }, ...shapes);
}

export function floor() {
  return svg("rect", { class: "floor", x: -35, y: -35, width: 70, height: 70, rx: 18 });
}

export function tapArea() {
  return svg("rect", { class: "tap", x: -50, y: -50, width: CELL, height: CELL });
}

export function lightGradient() {
  const stops = [0.5, 0.16, 0].map((opacity, n) =>
    svg("stop", { offset: n / 2, "stop-color": "#f3b552", "stop-opacity": opacity }),
  );
  return svg("radialGradient", { id: "light" }, stops);
}

/**
 * @param {string} look
 * @param {number} x
 * @param {string} name
 */
export function figure(look, x, name) {
  return svg(
    "g",
    { class: look, transform: `translate(${x} 0)` },
    svg("title", {}, name),
    svg("path", { d: "M0-25c9 0 13 10 11 19l7 29q-18 5-36 0l7-29c-2-9 2-19 11-19z" }),
    svg("ellipse", { class: "face", cy: -11, rx: 6, ry: 7 }),
  );
}

/**
 * Ripples on the side from which something is heard.
 * @param {Direction | "here"} hint
 */
export function sound(hint) {
  if (hint === "here") return svg("g", { class: "sound" }, svg("circle", { r: 44 }));
  const [dx, dy] = STEPS[hint];
  const arcs = [0, 1, 2].map((n) => {
    const [x, half] = [40 + n * 11, 13 + n * 8];
    const d = `M${x} ${-half}q${half * 0.6} ${half} 0 ${2 * half}`;
    return svg("path", { d, style: { "animation-delay": `${-n * 0.25}s` } });
  });
  return svg("g", { class: "sound", transform: `matrix(${dx} ${dy} ${-dy} ${dx} 0 0)` }, arcs);
}

/**
 * An emoji within a room, which names itself under the pointer.
 * @param {string} icon
 * @param {string} name
 * @param {Attributes} attributes
 */
export function mark(icon, name, attributes) {
  return svg("text", attributes, svg("title", {}, name), icon);
}

/**
 * Trees on every cell, fading with distance from the one who looks.
 * @param {{width: number, height: number}} size
 * @param {Position} [eye]
 */
export function woods({ width, height }, eye) {
  return Array.from({ length: width * height }, (_, n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    const opacity = Math.max(0.3, eye ? 1 - Math.hypot(x - eye[0], y - eye[1]) / 4 : 0);
    const trees = [[-24, -20], [22, -8], [-8, 22]].map(([dx, dy], k) => {
      const sway = 9 * Math.sin(n * 7.3 + k * 2.1);
      return `M${dx + sway} ${dy - 24 + sway / 2}l11 18h-5l10 15h-6l10 14h-40l10-14h-6l10-15h-5z`;
    });
    return place([x, y], { class: "trees", opacity }, svg("path", { d: trees.join("") }));
  });
}
