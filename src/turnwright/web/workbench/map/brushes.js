// What can be painted, and how each part of a drawing looks.

import { nameOf } from "../choices.js";
import { iconOf } from "../pictures.js";
import { placeName } from "../forest.js";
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
 * @property {boolean} [moves] whether it also changes other rooms
 */
/** @typedef {Record<"key" | "seal" | "item" | "trap" | "place", string> & {count: number}} Settings what is painted next */

const MARKS = { spawn: "🧍", lair: "🐾", place: "⭐", loot: "🎁", trap: "⚠️" };
/** @type {Record<string, string>} */
const ARROWS = { ">": "→", "<": "←", v: "↓", "^": "↑" };

/**
 * @param {Drawing} drawing
 * @param {Entries} entries
 * @param {Settings} settings
 * @returns {Brush[]}
 */
export function brushesFor(drawing, entries, settings) {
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
  /** @type {(old: Meaning, item: string, count: number) => Meaning} */
  const stocked = (old, item, count) => {
    const { [item]: had, ...others } = old.loot ?? {};
    const loot = had === count ? others : { ...others, [item]: count };
    return { loot: Object.keys(loot).length ? loot : undefined };
  };
  /** A place is drawn only once, so painting it moves it. @type {Brush["symbol"]} */
  const placed = (x, y) => {
    const { place } = settings;
    const lifted = amend(() => ({ place: undefined }));
    if (drawing.meaningAt(x, y)?.place === place) return lifted(x, y);
    for (const old of drawing.meanings()) if (old.meaning.place === place) drawing.cells[old.y][old.x] = lifted(old.x, old.y);
    return amend(() => ({ place }))(x, y);
  };
  return [
    ...Object.entries(entries.rooms ?? {}).map(([kind, entry]) =>
      room(`kind.${kind}`, iconOf("rooms", kind, entry) || "▫️", amend(() => ({ kind })), nameOf(kind, entry)),
    ),
    room("spawn", MARKS.spawn, amend((old) => ({ spawn: !old.spawn }))),
    room("lair", MARKS.lair, amend((old) => ({ lair: !old.lair }))),
    room("loot", MARKS.loot, amend((old) => stocked(old, settings.item, settings.count))),
    room("key", "🗝️", amend((old) => stocked(old, settings.key, 1))),
    room("trap", MARKS.trap, amend((old) => ({ trap: old.trap === settings.trap ? undefined : settings.trap }))),
    { ...room("place", MARKS.place, placed), moves: true },
    room("plain", "▢", () => PLAIN),
    room("solid", "▩", () => SOLID),
    edge("wall", "┃", wallAt),
    edge("passage", "┆", () => OPEN),
    edge("oneWay", "→", turned),
    edge("locked", "🔒", () => drawing.symbolFor("doors", { key: settings.key })),
    edge("sealed", "💠", () => drawing.symbolFor("doors", { seal: settings.seal })),
  ];
}

/** A room's place, loot and trap. @param {Meaning} meaning @param {Entries} entries @returns {{icon: string, name: string}[]} */
export function contentsOf({ place, loot, trap }, entries) {
  const items = Object.entries(loot ?? {}).map(([id, count]) => {
    const item = entries.items?.[id];
    return { icon: iconOf("items", id, item) || MARKS.loot, name: nameOf(id, item) + (count === 1 ? "" : ` ×${count}`) };
  });
  const kind = entries.traps?.[trap];
  return [place && { icon: MARKS.place, name: placeName(place) }, ...items, trap && { icon: iconOf("traps", trap, kind) || MARKS.trap, name: nameOf(trap, kind) }].filter(Boolean);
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
    const roles = /** @type {const} */ (["spawn", "lair"]).filter((key) => meaning[key]);
    const marks = [...roles.map((key) => ({ icon: MARKS[key], name: t().parts[key] })), ...contentsOf(meaning, entries)];
    const kind = meaning.kind ? nameOf(meaning.kind, entries.rooms?.[meaning.kind]) : t().parts.plain;
    return {
      look: meaning.spawn ? "spawn" : "plain",
      icon: meaning.kind && (iconOf("rooms", meaning.kind, entries.rooms?.[meaning.kind]) || "▫️"),
      marks: marks.map(({ icon }) => icon).join(""),
      words: [kind, ...marks.map(({ name }) => name)],
    };
  }
  if (symbol === OPEN) return simply("passage");
  if (symbol in ARROWS) return simply("oneWay", ARROWS[symbol], ARROWS[symbol]);
  if (meaning?.key) return simply("locked", "🔒", nameOf(meaning.key, entries.items?.[meaning.key]));
  return meaning ? simply("sealed", "💠", meaning.seal) : simply("wall");
}
