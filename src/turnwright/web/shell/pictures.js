// Gives icons their pictures as answers arrive. Views, saves and replays hold none themselves.

import { pageAddress } from "./addresses.js";
import { portrayals } from "./picture-list.js";
import { marked } from "./picture-marks.js";

/** @typedef {(typeof portrayals)[number]} Portrayal */

const NEUTRAL = "◆";
// As in packs/pictures/looks.py.
const FILE_NAME = /.\.(png|jpe?g|jfif|webp|svg|gif|bmp|avif|ico)\s*$/i;
const MOST_SIGNS = 2;
// One emoji and the mark that asks for its colours, which is common and need not be segmented.
const COLOURED = /^.\ufe0f$/u;

/** @type {Map<string, Portrayal[]>} */
const byLook = new Map();
for (const each of portrayals) byLook.set(lookOf(each), [...(byLook.get(lookOf(each)) ?? []), each]);

/** @param {string} name one of `Content.pictures` */
export function pictureAddress(name) {
  return pageAddress(`pictures/${name}`);
}

/**
 * An icon as it is drawn: its picture, or else a sign or two.
 * @param {string} icon
 * @param {string | null} [picture] its name
 */
export function drawnIcon(icon, picture) {
  const sign = FILE_NAME.test(icon) ? NEUTRAL : shortened(icon);
  return picture ? marked(sign || NEUTRAL, pictureAddress(picture)) : sign;
}

/**
 * Makes the `icon` of something named in an answer the one to draw. As JSON, it stays as it came.
 * @param {Record<string, any>} thing
 * @param {string} key under which it lies
 * @param {string} ruleset the id or English name of the one that it is played by
 */
export function illustrate(thing, key, ruleset) {
  const { icon, name } = thing;
  if (typeof icon !== "string" || typeof name?.en !== "string") return;
  const twins = byLook.get(lookOf({ icon, name })) ?? [];
  thing.icon = drawnIcon(icon, likeliest(twins, thing, key, ruleset)?.picture);
  if (thing.icon !== icon) Object.defineProperty(thing, "toJSON", { value: () => ({ ...thing, icon }) });
}

/** @param {Pick<Portrayal, "icon" | "name">} thing */
function lookOf({ icon, name }) {
  return `${icon}\n${name.en}\n${name.zh}`;
}

/**
 * Of entries with one name and icon, the one with the thing's id, then its kind, then its ruleset.
 * @param {Portrayal[]} twins
 * @param {Record<string, any>} thing
 * @param {string} key
 * @param {string} ruleset
 */
function likeliest(twins, thing, key, ruleset) {
  const ids = [thing.id, thing.piece, thing.recipe, key];
  const fit = (/** @type {Portrayal} */ { id, at: [section], ruleset: own }) => {
    const isOfItsKind = section === "pieces" ? "tier" in thing || "max_hp" in thing : section === key;
    const isPlayed = own.length ? (own.includes(ruleset) ? 1 : -1) : 0;
    return 6 * Number(ids.includes(id)) + 3 * Number(isOfItsKind) + isPlayed;
  };
  return twins.length > 1 ? [...twins].sort((one, other) => fit(other) - fit(one))[0] : twins[0];
}

/** Words would run across the board. @param {string} icon */
function shortened(icon) {
  if (icon.length <= MOST_SIGNS || COLOURED.test(icon)) return icon;
  const signs = [...new Intl.Segmenter().segment(icon.trim())].map(({ segment }) => segment);
  // Two letters are as wide as one emoji.
  const kept = signs.length <= MOST_SIGNS || /^[ -~]{2}/.test(icon) ? MOST_SIGNS : 1;
  return signs.slice(0, kept).join("");
}
