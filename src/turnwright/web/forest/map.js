// The maze as far as the player knows it.

import { svg } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { t } from "./strings.js";
import { STEPS } from "./turn.js";

/** @import { Attributes, Child } from "../shell/dom.js" */
/** @import { Direction, Position, Room, Scene, View } from "./types.js" */

const CELL = 100;
const MARGIN = 68;
// A larger map scrolls with the player, so that a room stays big enough to tap.
const MOST_ROOMS_ACROSS = 9;

/** @type {Position | null} */
let lastDrawnAt = null;

/** @param {Scene} scene */
export function map(scene) {
  const { view } = scene;
  const [left, across] = span(view.width, view.me.at[0]);
  const [top, down] = span(view.height, view.me.at[1]);
  const visited = new Set(view.rooms.map((room) => `${room.at}`));
  const glimpsed = view.rooms.flatMap((room) => room.exits).filter((at) => !visited.has(`${at}`));
  const label = t().mapLabel(view.rooms.length, view.width * view.height);
  return svg(
    "svg",
    { class: "map", viewBox: `${left} ${top} ${across} ${down}`, role: "img", "aria-label": label },
    lightGradient(),
    woods(view),
    rulers(view, left, top),
    view.rooms.map(passages),
    glimpsed.map((at) => place(at, { class: "glimpsed" }, floor(), svg("text", { y: 10 }, "?"))),
    view.rooms.map(clearing),
    view.events.filter(({ data }) => data.type === "died").map(({ data }) => grave(data.at)),
    player(view),
    scene.offers.map((offer) => {
      const onclick = () => scene.act(offer);
      const tapArea = svg("rect", { class: "tap", x: -50, y: -50, width: CELL, height: CELL });
      return offer.to && place(offer.to, { class: "step", onclick }, floor(), tapArea);
    }),
  );
}

/**
 * Where the picture starts along one axis, and how long it is.
 * @param {number} rooms
 * @param {number} mine
 */
function span(rooms, mine) {
  const shown = Math.min(rooms, MOST_ROOMS_ACROSS);
  const first = Math.max(0, Math.min(mine - Math.floor(shown / 2), rooms - shown));
  return [first * CELL - MARGIN, (shown - 1) * CELL + 2 * MARGIN];
}

/**
 * A group whose origin is the middle of a room.
 * @param {Position} at
 * @param {Attributes} attributes
 * @param {...Child} shapes
 */
function place([x, y], attributes, ...shapes) {
  return svg("g", { transform: `translate(${x * CELL} ${y * CELL})`, ...attributes }, ...shapes);
}

function floor() {
  return svg("rect", { class: "floor", x: -35, y: -35, width: 70, height: 70, rx: 18 });
}

function lightGradient() {
  const stops = [0.5, 0.16, 0].map((opacity, n) =>
    svg("stop", { offset: n / 2, "stop-color": "#f3b552", "stop-opacity": opacity }),
  );
  return svg("radialGradient", { id: "light" }, stops);
}

/**
 * Trees on every cell, fading with distance from the player.
 * @param {View} view
 */
function woods({ width, height, me }) {
  return Array.from({ length: width * height }, (_, n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    const opacity = Math.max(0.3, 1 - Math.hypot(x - me.at[0], y - me.at[1]) / 4);
    const trees = [[-24, -20], [22, -8], [-8, 22]].map(([dx, dy], k) => {
      const sway = 9 * Math.sin(n * 7.3 + k * 2.1);
      return `M${dx + sway} ${dy - 24 + sway / 2}l11 18h-5l10 15h-6l10 14h-40l10-14h-6l10-15h-5z`;
    });
    return place([x, y], { class: "trees", opacity }, svg("path", { d: trees.join("") }));
  });
}

/**
 * Numbers along two edges, since the journal names rooms by their coordinates.
 * @param {View} view
 * @param {number} left
 * @param {number} top
 */
function rulers({ width, height }, left, top) {
  return svg(
    "g",
    { class: "rulers" },
    Array.from({ length: width }, (_, x) => svg("text", { x: x * CELL, y: top + 21 }, x)),
    Array.from({ length: height }, (_, y) => svg("text", { x: left + 15, y: y * CELL + 6 }, y)),
  );
}

/** @param {Room} room */
function passages({ at, exits }) {
  const d = exits.map(([x, y]) => `M0 0L${(x - at[0]) * CELL} ${(y - at[1]) * CELL}`).join("");
  return place(at, { class: "passage" }, svg("path", { d }));
}

/** @param {Room} room */
function clearing({ at, searched }) {
  const sparkle = svg("path", { class: "sparkle", d: "M21-30l2 7 7 2-7 2-2 7-2-7-7-2 7-2z" });
  return place(at, { class: "room" }, floor(), !searched && sparkle);
}

/** @param {Position} at */
function grave(at) {
  return place(at, { class: "grave" }, svg("text", { x: -19, y: 27 }, "💀"));
}

/** @param {View} view */
function player(view) {
  const { me, hints, others } = view;
  const from = lastDrawnAt ?? me.at;
  lastDrawnAt = me.at;
  const [dx, dy] = from.map((value, axis) => `${(value - me.at[axis]) * CELL}px`);
  if (me.life <= 0) return place(me.at, { class: "fallen" }, floor(), svg("text", { y: 14 }, "💀"));
  const company = view.encounter ? [view.encounter.opponent] : others;
  return place(
    me.at,
    { class: "player" },
    svg(
      "g",
      { class: "walk", style: { "--from": `${dx} ${dy}` } },
      svg("circle", { class: "light", r: 85 + 55 * me.exploration, fill: "url(#light)" }),
      figure(me.hidden ? "me hiding" : "me", company.length ? -14 : 0, t().you),
    ),
    company.map(({ id }, n) => figure("stranger", 16 + n * 9, say(view.characters[id].name))),
    hints.map(sound),
  );
}

/**
 * @param {string} look
 * @param {number} x
 * @param {string} name
 */
function figure(look, x, name) {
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
function sound(hint) {
  if (hint === "here") return svg("g", { class: "sound" }, svg("circle", { r: 44 }));
  const [dx, dy] = STEPS[hint];
  const arcs = [0, 1, 2].map((n) => {
    const [x, half] = [40 + n * 11, 13 + n * 8];
    const d = `M${x} ${-half}q${half * 0.6} ${half} 0 ${2 * half}`;
    return svg("path", { d, style: { "animation-delay": `${-n * 0.25}s` } });
  });
  return svg("g", { class: "sound", transform: `matrix(${dx} ${dy} ${-dy} ${dx} 0 0)` }, arcs);
}
