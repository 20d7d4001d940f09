// The rooms, and all that lies in or between them.

import { svg } from "../shell/dom.js";
import { CELL, floor, place } from "./shapes.js";

/** @import { Ground, Room } from "./types.js" */

/** @param {Ground} ground */
export function terrain(ground) {
  const { rooms } = ground;
  const known = new Set(rooms.map((room) => `${room.at}`));
  const glimpsed = rooms.flatMap((room) => room.exits).filter((at) => !known.has(`${at}`));
  return [
    ...rooms.map(passages),
    ...glimpsed.map((at) => place(at, { class: "glimpsed" }, floor(), svg("text", { y: 10 }, "?"))),
    ...rooms.map(clearing),
  ];
}

/** @param {Room} room */
function passages({ at, exits }) {
  const d = exits.map(([x, y]) => `M0 0L${(x - at[0]) * CELL} ${(y - at[1]) * CELL}`).join("");
  return place(at, { class: "passage" }, svg("path", { d: d || "M0 0" }));
}

/** @param {Room} room */
function clearing({ at, searched }) {
  const sparkle = svg("path", { class: "sparkle", d: "M21-30l2 7 7 2-7 2-2 7-2-7-7-2 7-2z" });
  return place(at, { class: "room" }, floor(), !searched && sparkle);
}
