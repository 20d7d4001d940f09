// A run as the server sends it.

/** @import { PieceCard, Position, Teams } from "../types.js" */

/** @typedef {{do: string} & Record<string, unknown>} Command */
/** @typedef {{kind: "piece" | "card", id: string, price: number, locked: boolean, twins: number}} Offer */
/**
 * @typedef {{uid: number, at: Position | null, piece: PieceCard, cards: string[],
 *   card_slots: number, refund: number}} Recruit
 */
/**
 * @typedef {object} RunView
 * @property {number} version
 * @property {boolean} over
 * @property {"won" | "lost" | null} outcome
 * @property {string | null} seed
 * @property {Command[]} legal
 * @property {string} difficulty
 * @property {number} day
 * @property {number} wins
 * @property {number} lives
 * @property {("won" | "lost" | "drawn")[]} results
 * @property {number} gold
 * @property {{base: number, interest: number, win_gold: number}} income
 * @property {number} team_size
 * @property {(Offer | null)[]} offers
 * @property {Recruit[]} recruits
 * @property {{id: string, refund: number}[]} hand
 * @property {string[]} relic_choices
 * @property {Teams} teams
 * @property {PieceCard[]} opponents
 * @property {string | null} code
 * @property {({type: string} & Record<string, any>)[]} events
 */
/**
 * What is being looked at. `key` is a recruit's uid, and otherwise a place in its list.
 * @typedef {{kind: "recruit" | "opponent" | "offer" | "card", key: number}} Selection
 */

export {};
