// The rooms, and all that lies in or between them.

import { svg } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { effectWords } from "./effect-words.js";
import { CELL, floor, mark, place } from "./shapes.js";
import { ARROWS, CLUE_ICONS, doorName, signs } from "./signs.js";

/** @import { Clue, Door, Ground, Room } from "./types.js" */

/** @param {Ground} ground */
export function terrain(ground) {
  const closed = new Set(ground.closed.map(String));
  const rooms = ground.rooms.filter(({ at }) => !closed.has(`${at}`));
  const known = new Set([...closed, ...rooms.map(({ at }) => `${at}`)]);
  /** @param {Room} room */
  const ways = ({ exits, doors, barred = [] }) =>
    [...exits, ...barred, ...doors.map(({ to }) => to)].filter((to) => !closed.has(`${to}`));
  const glimpsed = rooms.flatMap(ways).filter((at) => !known.has(`${at}`));
  return [
    ...rooms.map((room) => passages(room.at, ways(room))),
    ...glimpsed.map((at) => place(at, { class: "glimpsed" }, floor(), svg("text", { y: 10 }, "?"))),
    ...rooms.map((room) => clearing(ground, room)),
    ...ground.lit.map((at) => place(at, { class: "lit" }, floor())),
    ...ground.closed.map((at) =>
      place(at, { class: "lost" }, floor(), svg("path", { d: "M-14-14l28 28m0-28l-28 28" })),
    ),
    ...ground.doomed.map(({ at, round }) =>
      place(at, { class: "doomed" }, floor(), svg("text", { x: 33, y: 44 }, round - ground.round)),
    ),
    ...rooms.flatMap(({ at, doors }) =>
      doors.filter(({ to }) => !closed.has(`${to}`)).map((door) => doorway(ground, at, door)),
    ),
    ...rooms.flatMap(({ at, barred = [] }) => barred.map((to) => bar(at, to))),
  ];
}

/**
 * @param {Room["at"]} at
 * @param {Room["at"]} to
 */
function bar([x, y], [toX, toY]) {
  const d = x === toX ? "M-22 0h44" : "M0-22v44";
  return place([(x + toX) / 2, (y + toY) / 2], { class: "bar" }, svg("path", { d }, svg("title", {}, effectWords().barred)));
}

/**
 * @param {Room["at"]} at
 * @param {Room["exits"]} ways
 */
function passages(at, ways) {
  const d = ways.map(([x, y]) => `M0 0L${(x - at[0]) * CELL} ${(y - at[1]) * CELL}`).join("");
  return place(at, { class: "passage" }, svg("path", { d: d || "M0 0" }));
}

/**
 * @param {Ground} ground
 * @param {Room} room
 */
function clearing({ room_kinds, trap_kinds }, { at, kind, visited, bare, trap, clues }) {
  const sparkle = svg("path", { class: "sparkle", d: "M21-30l2 7 7 2-7 2-2 7-2-7-7-2 7-2z" });
  const freshest = clues.toSorted((a, b) => a.age - b.age)[0];
  return place(
    at,
    { class: visited ? "room" : "seen" },
    floor(),
    kind && mark(room_kinds[kind].icon, say(room_kinds[kind].name), { class: "kind", y: 10 }),
    !bare && sparkle,
    trap && svg("circle", { class: "snag", cx: -27, cy: -27, r: 15 }),
    trap && mark(trap_kinds[trap].icon, say(trap_kinds[trap].name), { class: "sign", x: -27, y: -20 }),
    freshest && trace(freshest),
  );
}

/** @param {Clue} clue */
function trace({ kind, age, toward }) {
  const opacity = Math.max(0.35, 1 - age * 0.13);
  const icon = CLUE_ICONS[kind] + (toward ? ARROWS[toward] : "");
  return mark(icon, signs().clue(signs().clues[kind], age), { class: "sign clue", x: -16, y: 36, opacity });
}

/**
 * @param {Ground} ground
 * @param {Room["at"]} at
 * @param {Door} door
 */
function doorway({ items }, [x, y], door) {
  const [toX, toY] = door.to;
  const middle = /** @type {Room["at"]} */ ([(x + toX) / 2, (y + toY) / 2]);
  const name = doorName(items, door);
  if (door.locked) return place(middle, {}, mark(door.sealed ? "💠" : "🔒", name, { class: "door", y: 8 }));
  if (!door.one_way) return null;
  const [dx, dy] = door.one_way === "out" ? [toX - x, toY - y] : [x - toX, y - toY];
  const arrow = { class: "arrow", d: "M-9-13L11 0-9 13z", transform: `matrix(${dx} ${dy} ${-dy} ${dx} 0 0)` };
  return place(middle, {}, svg("path", arrow, svg("title", {}, name)));
}
