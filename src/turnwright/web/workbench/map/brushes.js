// What can be painted, and how each part of a drawing looks.

import { nameOf } from "../choices.js";
import { OPEN, PLAIN, SOLID, partAt, wallAt } from "./drawing.js";
import { t } from "./strings.js";

/** @import { Entries } from "../choices.js" */
/** @import { Drawing, Meaning } from "./drawing.js" */
/**
 * @typedef {object} Brush
 * @property {string} id
 * @property {"room" | "edge"} part
 * @property {string} icon
 * @property {string} name
 * @property {(x: number, y: number) => string} symbol what it leaves there
 */

const MARKS = { spawn: "🧍", lair: "🐾", place: "⭐", loot: "🎁", trap: "⚠️" };
/** @type {Record<string, string>} */
const ARROWS = { ">": "→", "<": "←", v: "↓", "^": "↑" };

/**
 * @param {Drawing} drawing
 * @param {Entries} entries
 * @param {{key: string, seal: string}} lock what opens the doors painted next
 * @returns {Brush[]}
 */
export function brushesFor(drawing, entries, lock) {
  /** @type {(change: (old: Meaning) => Meaning) => Brush["symbol"]} */
  const amend = (change) => (x, y) => {
    const old = drawing.meaningAt(x, y) ?? {};
    return drawing.symbolFor("rooms", { ...old, ...change(old) });
  };
  /** @type {(part: Brush["part"]) => (id: string, icon: string, symbol: Brush["symbol"], name?: string) => Brush} */
  const maker = (part) => (id, icon, symbol, name) => ({ id, part, icon, symbol, name: name ?? t().parts[id] });
  const [room, edge] = [maker("room"), maker("edge")];
  /** @type {Brush["symbol"]} */
  const turned = (x, y) => {
    const [onward, back] = y % 2 ? "><" : "v^";
    return drawing.cells[y][x] === onward ? back : onward;
  };
  return [
    ...Object.entries(entries.rooms ?? {}).map(([kind, { icon }]) =>
      room(`kind.${kind}`, icon ?? "▫️", amend(() => ({ kind })), nameOf(kind, entries.rooms[kind])),
    ),
    room("spawn", MARKS.spawn, amend((old) => ({ spawn: !old.spawn }))),
    room("lair", MARKS.lair, amend((old) => ({ lair: !old.lair }))),
    room("plain", "▢", () => PLAIN),
    room("solid", "▩", () => SOLID),
    edge("wall", "┃", wallAt),
    edge("passage", "┆", () => OPEN),
    edge("oneWay", "→", turned),
    edge("locked", "🔒", () => drawing.symbolFor("doors", { key: lock.key })),
    edge("sealed", "💠", () => drawing.symbolFor("doors", { seal: lock.seal })),
  ];
}

/**
 * @param {Drawing} drawing
 * @param {Entries} entries
 * @param {number} x
 * @param {number} y
 * @returns {{look: string, icon?: string, marks?: string, words: string[]}}
 */
export function lookAt(drawing, entries, x, y) {
  const [symbol, meaning] = [drawing.cells[y][x], drawing.meaningAt(x, y)];
  /** @type {(look: string, icon?: string, ...more: string[]) => ReturnType<typeof lookAt>} */
  const simply = (look, icon, ...more) => ({ look, icon, words: [t().parts[look], ...more] });
  if (partAt(x, y) === "room") {
    if (!meaning) return simply(symbol === SOLID ? "solid" : "plain", ".#".includes(symbol) ? "" : symbol);
    const marks = Object.entries(MARKS).filter(([key]) => meaning[key]);
    const kind = meaning.kind ? nameOf(meaning.kind, entries.rooms?.[meaning.kind]) : t().parts.plain;
    return {
      look: meaning.spawn ? "spawn" : "plain",
      icon: meaning.kind && (entries.rooms?.[meaning.kind]?.icon ?? "▫️"),
      marks: marks.map(([, mark]) => mark).join(""),
      words: [kind, ...marks.map(([key]) => t().parts[key])],
    };
  }
  if (symbol === OPEN) return simply("passage");
  if (symbol in ARROWS) return simply("oneWay", ARROWS[symbol], ARROWS[symbol]);
  if (meaning?.key) return simply("locked", "🔒", nameOf(meaning.key, entries.items?.[meaning.key]));
  return meaning ? simply("sealed", "💠", meaning.seal) : simply("wall");
}
