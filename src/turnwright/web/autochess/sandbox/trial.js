// Sets up a duel that shows one piece or one recipe, for the workbench's "Try it".

import { pageAddress } from "../../shell/addresses.js";
import { toast } from "../../shell/ui.js";
import { t } from "./strings.js";

/** @import { Catalog, PieceCard, Position, Side, Unit } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {Record<Side, Omit<Unit, "at">>} Duel */

// It stays in the address, so that the way back outlasts a reload.
const ORIGIN = "from";

/** Where the workbench shows what is being tried. Null if nothing is. */
export function workbenchAddress() {
  const entry = new URLSearchParams(location.search).get(ORIGIN);
  return entry && pageAddress(`workbench/#autochess/${entry}`);
}

/**
 * Takes `?try=PIECE` or `?try_recipe=RECIPE` out of the address. Undo brings back the old teams.
 * @param {Draft} draft
 */
export function takeTrial(draft) {
  const address = new URL(location.href);
  const [piece, recipe] = ["try", "try_recipe"].map((key) => {
    const id = address.searchParams.get(key);
    address.searchParams.delete(key);
    return id;
  });
  const id = piece || recipe;
  if (id) address.searchParams.set(ORIGIN, `${piece ? "pieces" : "recipes"}/${encodeURIComponent(id)}`);
  history.replaceState(null, "", address);
  if (!id) return;
  const duel = (piece ? pieceDuel : recipeDuel)(draft.catalog, id);
  if (!duel) return toast(t().cannotTry(id), "error");
  draft.change(() => {
    draft.clear();
    draft.put(duel.left, frontOf(draft.catalog, "left"));
    draft.put(duel.right, frontOf(draft.catalog, "right"));
  });
}

/**
 * The opponent is the piece nearest to it in tier, and then in hp.
 * @param {Catalog} catalog
 * @param {string} id
 * @returns {Duel | undefined}
 */
function pieceDuel({ pieces }, id) {
  const tried = pieces.find((piece) => piece.id === id);
  if (!tried) return;
  /** @type {(piece: PieceCard, stat: "tier" | "max_hp") => number} */
  const gap = (piece, stat) => Math.abs(piece[stat] - tried[stat]);
  const [rival = tried] = pieces
    .filter((piece) => piece !== tried)
    .sort((a, b) => gap(a, "tier") - gap(b, "tier") || gap(a, "max_hp") - gap(b, "max_hp"));
  return { left: { piece: id }, right: { piece: rival.id } };
}

/**
 * A piece that has the recipe, or else the simplest piece against its unchanged twin.
 * @param {Catalog} catalog
 * @param {string} id
 * @returns {Duel | undefined}
 */
function recipeDuel(catalog, id) {
  const list = catalog.recipes.find((recipe) => recipe.id === id && !recipe.consumable)?.goes_in;
  if (!list) return;
  /** @param {PieceCard} piece */
  const length = (piece) => piece.actives.length + piece.passives.length;
  const pieces = [...catalog.pieces].sort((a, b) => a.tier - b.tier || length(a) - length(b));
  const owner = pieces.find((piece) => piece[list].some((entry) => entry.id === id));
  const bearer = owner ?? pieces[0];
  const others = bearer[list].map((entry) => entry.id).filter((each) => each !== id);
  return {
    left: { piece: bearer.id, [list]: [id, ...others].slice(0, catalog.limits.entries) },
    right: (owner && pieceDuel(catalog, owner.id)?.right) ?? { piece: bearer.id },
  };
}

/**
 * The side's cell nearest to the middle of the board.
 * @param {Catalog} catalog
 * @param {Side} side
 */
function frontOf({ board }, side) {
  /** @param {Position} at */
  const away = ([x, y]) => Math.abs(x - (board.width - 1) / 2) + Math.abs(y - (board.height >> 1));
  return [...board.homes[side]].sort((a, b) => away(a) - away(b))[0];
}
