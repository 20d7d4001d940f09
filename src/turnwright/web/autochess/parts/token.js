// How a piece looks, on the board and in a line of text.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { t } from "../strings.js";
import { traitsOf } from "./catalog.js";
import { growthMark } from "./growth.js";

/** @import { Body, Catalog, Entry, ListName, Piece, PieceCard, Position, Side } from "../types.js" */

const MOST_BADGES = 4;

/** @param {Piece} piece */
export function tokenParts(piece) {
  const buffs = [...piece.actives, ...piece.passives, ...piece.results].filter((e) => e.mood);
  const shown = buffs.length > MOST_BADGES ? buffs.slice(0, MOST_BADGES - 1) : buffs;
  const badges = shown.map(({ icon, mood, rounds_left }) =>
    h("span", { class: ["badge", mood] }, icon, rounds_left && h("b", {}, rounds_left)),
  );
  const hidden = buffs.length - shown.length;
  const traits = (piece.traits ?? []).slice(0, MOST_BADGES - Math.min(buffs.length, MOST_BADGES)).map(({ icon }) => h("span", { class: "emblem" }, icon));
  const more = hidden > 0 && h("span", { class: "badge more" }, `+${hidden}`);
  // A small cell shows the first badge alone.
  const rest = buffs.length > 1 && h("span", { class: "badge rest" }, `+${buffs.length - 1}`);
  return { badges: [...traits, ...badges, more, rest], marks: marks(piece) };
}

/** @param {Piece} piece */
function marks(piece) {
  const { shield, stars, actives } = piece;
  return [
    starsOf(stars),
    growthMark(piece),
    shield > 0 && h("span", { class: "shield-mark" }, shield),
    actives.some(isBlocked) && h("span", { class: "warning" }, "⚠"),
  ];
}

/** @param {Entry} entry */
export function isBlocked({ blocked_by }) {
  return typeof blocked_by === "number";
}

/** Tells one of several like pieces from the others. @param {string | undefined} letter */
export function nameTag(letter) {
  return letter !== undefined && h("span", { class: "name-tag" }, letter);
}

/** Only a merged piece shows its stars. */
export function starsOf(stars = 1) {
  return stars > 1 && h("span", { class: "stars" }, "★".repeat(stars));
}

/**
 * A piece as it stands before a battle.
 * @param {Catalog} catalog
 * @param {Omit<PieceCard, ListName> & Pick<Piece, ListName>} card
 * @param {number} id
 * @param {Side} side
 * @param {Position} at
 * @returns {Piece}
 */
export function standing(catalog, card, id, side, at) {
  const traits = traitsOf(catalog, card);
  return { ...card, traits, id, side, at, alive: true, hp: card.max_hp, shield: 0, results: [] };
}

/**
 * A small round portrait in its side's colour.
 * @param {Body} piece
 */
export function face(piece) {
  const label = nameWithSide(piece);
  return h(
    "span",
    { class: ["face", piece.side], role: "img", "aria-label": label, title: label },
    piece.icon,
  );
}

/** @param {Body} piece */
export function nameWithSide(piece) {
  return `${t().side[piece.side]} ${say(piece.name)}`;
}
