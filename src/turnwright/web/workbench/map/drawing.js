// A map's entry, as characters that can be painted. Whatever is not painted stays as written.

/**
 * @typedef {Record<string, any>} Meaning What the legend says of a room or a door.
 * @typedef {{drawing?: string, rooms?: Record<string, Meaning>, doors?: Record<string, Meaning>}
 *   & Record<string, any>} MapEntry
 */

export const [PLAIN, SOLID, OPEN] = [".", "#", " "];
export const MAX_SIDE = 100;
const NEW_SIDE = 5;
const LETTERS = [..."abcdefghijklmnopqrstuwxyzABCDEFGHIJKLMNOPQRSTUWXYZ"];
// A legend with more meanings than letters goes on in Cyrillic, which is as narrow.
const SYMBOLS = [...LETTERS, ...Array.from({ length: 256 }, (_, n) => String.fromCodePoint(0x400 + n))];

/** @type {(x: number, y: number) => "room" | "edge" | "corner"} */
export const partAt = (x, y) => (x % 2 && y % 2 ? "room" : x % 2 || y % 2 ? "edge" : "corner");
/** @type {(x: number, y: number) => string} */
export const wallAt = (x, y) => (y % 2 ? "|" : x % 2 ? "-" : "+");

export class Drawing {
  /** The symbols that painting added, which go again when nothing uses them. */
  #added = { rooms: new Set(), doors: new Set() };

  /** @param {MapEntry} entry */
  constructor(entry) {
    this.rest = structuredClone(entry);
    const lines = (entry.drawing ?? "").split("\n").filter((line) => line.trim());
    this.cells = lines.map((line) => [...line.trim()]);
    if (!lines.length) this.resize(NEW_SIDE, NEW_SIDE);
  }

  get width() {
    return (this.cells[0]?.length ?? 0) >> 1;
  }

  get height() {
    return this.cells.length >> 1;
  }

  /** @returns {MapEntry} */
  get entry() {
    const entry = structuredClone(this.rest);
    entry.drawing = this.cells.map((line) => `${line.join("")}\n`).join("");
    for (const legend of /** @type {const} */ (["rooms", "doors"])) {
      for (const symbol of this.#added[legend]) {
        if (!entry.drawing.includes(symbol)) delete entry[legend]?.[symbol];
      }
    }
    return entry;
  }

  /** @type {(x: number, y: number) => boolean} */
  isInside = (x, y) => x > 0 && y > 0 && x < 2 * this.width && y < 2 * this.height;

  /** @type {(x: number, y: number) => Meaning | undefined} */
  meaningAt = (x, y) => this.rest[partAt(x, y) === "room" ? "rooms" : "doors"]?.[this.cells[y][x]];

  /** Each room and door that the legend explains. */
  meanings() {
    return this.cells.flatMap((line, y) =>
      line.flatMap((_, x) => {
        const meaning = partAt(x, y) !== "corner" && this.meaningAt(x, y);
        return meaning ? [{ x, y, meaning }] : [];
      }),
    );
  }

  /**
   * The legend's symbol for this meaning, added if there is none.
   * @param {"rooms" | "doors"} legend
   * @param {Meaning} meaning
   */
  symbolFor(legend, meaning) {
    const wanted = essence(meaning);
    if (wanted === "[]") return PLAIN;
    const known = (this.rest[legend] ??= {});
    const found = Object.keys(known).find((symbol) => essence(known[symbol]) === wanted);
    if (found) return found;
    const initial = meaning.spawn ? "S" : String(meaning.kind ?? meaning.key ?? "").charAt(0);
    const taken = { ...this.rest.rooms, ...this.rest.doors };
    const free = SYMBOLS.filter((symbol) => !(symbol in taken));
    const symbol = free.includes(initial) ? initial : free[0];
    known[symbol] = Object.fromEntries(Object.entries(meaning).filter(([, value]) => value));
    this.#added[legend].add(symbol);
    return symbol;
  }

  /**
   * Grows or shrinks at the right and the bottom. New rooms are plain and open.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    /** @type {(x: number, y: number) => string} */
    const symbol = (x, y) => {
      const outer = x === 0 || y === 0 || x === 2 * width || y === 2 * height;
      if (outer || partAt(x, y) === "corner") return wallAt(x, y);
      if (this.isInside(x, y)) return this.cells[y][x] ?? wallAt(x, y);
      return partAt(x, y) === "room" ? PLAIN : OPEN;
    };
    this.cells = Array.from({ length: 2 * height + 1 }, (_, y) =>
      Array.from({ length: 2 * width + 1 }, (_, x) => symbol(x, y)),
    );
  }
}

/** @param {Meaning} meaning */
function essence(meaning) {
  const stated = Object.entries(meaning ?? {}).filter(([, value]) => value);
  return JSON.stringify(stated.sort(([a], [b]) => a.localeCompare(b)));
}
