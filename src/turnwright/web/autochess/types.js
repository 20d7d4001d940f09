// The pages' names for the server's models, and what they make of them.

/** @import { Models } from "../shell/routes.js" */

/** @typedef {Models["PieceState"]["side"]} Side */
/** @typedef {Models["RecipeCard"]["goes_in"]} ListName */
/** @typedef {Models["PieceState"]["at"]} Position */
/** @typedef {Models["Card"]} Card */
/** @typedef {Models["ShortCard"]} ShortCard */
/** @typedef {Models["PieceCard"]} PieceCard */
/** @typedef {Models["TraitCard"]} Trait */
/** @typedef {Models["TraitCount"]} TraitCount */
/** @typedef {Models["Odds"]} Odds */
/** @typedef {Models["BoardShape"]} BoardShape */
/** @typedef {Models["CatalogView"]} Catalog */
/** @typedef {Models["UnitSetup"]} Unit */
/** @typedef {Models["TeamSetup"]} Team */
/** @typedef {Models["Teams"]} Teams */
/** @typedef {Models["BattleSetup"]} Setup */
/** @typedef {Models["BattleRecord"]} BattleRecord */
/** @typedef {Models["Moment"]} Moment */
/** @typedef {Models["PreviewView"]} Preview */
/** @typedef {Models["Beat"]["events"][number]} BattleEvent */

/**
 * A row of a list, or a result Buff. `mood` is empty unless it is a Buff.
 * @typedef {Omit<Card, "id"> & Partial<Models["EntryRow"] & Models["EntryCard"]> & {innate?: boolean}} Entry
 */
/**
 * @typedef {Omit<Models["PieceState"], ListName | "results" | "piece" | "stars">
 *   & Partial<Pick<PieceCard, "tier" | "stars" | "families" | "grown" | "granted">>
 *   & {summoned?: boolean, traits?: Trait[]}} Body
 */
/** @typedef {Body & Record<ListName | "results", Entry[]>} Piece What the components draw. */

/** @type {Side[]} */
export const SIDES = ["left", "right"];
/** @type {ListName[]} */
export const LISTS = ["actives", "passives"];
