// The pieces that a map is drawn from. A room is 100 units across.

import { svg } from "../shell/dom.js";
import { identity } from "../shell/identity.js";
import { giveUp, partsOf } from "../shell/picture-marks.js";
import { STEPS } from "./turn.js";

/** @import { Attributes, Child } from "../shell/dom.js" */
/** @import { Direction, Position } from "./types.js" */

export const CELL = 100;
// The trees repeat after this many rooms.
const GROVE = 3;
// A game of its own may be set anywhere.
const scenery = identity.base === "none" ? block : trees;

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
 * An emoji or a picture within a room, which names itself under the pointer.
 * @param {string} icon
 * @param {string} name
 * @param {Attributes} attributes
 */
export function mark(icon, name, attributes) {
  const [part] = partsOf(icon);
  if (typeof part !== "object") return svg("text", attributes, svg("title", {}, name), icon);
  const { x = 0, y = 0, ...look } = attributes;
  const onerror = (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
    giveUp(part.address);
    currentTarget.replaceWith(svg("text", {}, icon));
  };
  const picture = svg("image", { href: part.address, x: "-0.625em", y: "-0.97em", width: "1.25em", height: "1.25em", onerror });
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", look, svg("title", {}, name), picture));
}

/**
 * Trees on every cell, brighter near the one who looks. A pattern keeps a large forest cheap.
 * @param {{width: number, height: number}} size
 * @param {Position} [eye]
 */
export function woods({ width, height }, eye) {
  const tile = square([0, 0], GROVE).map((at) => place(at, {}, scenery(at)));
  const corner = { x: -CELL / 2, y: -CELL / 2 };
  const pattern = { id: "grove", patternUnits: "userSpaceOnUse", width: GROVE * CELL, height: GROVE * CELL, ...corner };
  const near = (eye ? square([eye[0] - 2, eye[1] - 2], 5) : []).filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
  return svg(
    "g",
    { class: "trees" },
    svg("pattern", pattern, svg("g", { transform: `translate(${CELL / 2} ${CELL / 2})` }, tile)),
    svg("rect", { ...corner, width: width * CELL, height: height * CELL, fill: "url(#grove)", opacity: 0.35 }),
    eye && near.map((at) => place(at, { opacity: 1 - Math.hypot(at[0] - eye[0], at[1] - eye[1]) / 3 }, scenery(at))),
  );
}

/**
 * @param {Position} corner
 * @param {number} side
 * @returns {Position[]}
 */
function square([x, y], side) {
  return Array.from({ length: side * side }, (_, n) => [x + (n % side), y + Math.floor(n / side)]);
}

/** @param {Position} at */
function trees([x, y]) {
  const outlines = [[-21, -20], [21, -8], [-8, 22]].map(([dx, dy], k) => {
    const sway = 9 * Math.sin(((x % GROVE) + (y % GROVE) * GROVE) * 7.3 + k * 2.1);
    return `M${dx + sway} ${dy - 24 + sway / 2}l11 18h-5l10 15h-6l10 14h-40l10-14h-6l10-15h-5z`;
  });
  return svg("path", { d: outlines.join("") });
}

function block() {
  return svg("rect", { class: "block", x: -46, y: -46, width: 92, height: 92, rx: 10 });
}
