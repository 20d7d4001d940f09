// The shapes that the server sends and takes. /openapi.json describes each field.

/** @import { Text } from "../shell/i18n.js" */

/** @typedef {"left" | "right"} Side */
/** @typedef {"actives" | "passives"} ListName */
/** @typedef {[number, number]} Position */
/** @typedef {{name: Text, icon: string}} Look */
/** @typedef {Look & {id: string, card: Text}} Card */
/** @typedef {Card & {goes_in: ListName}} RecipeCard */
/** @typedef {{max_hp: number, speed: number, action_points: number, combo: number}} Stats */
/** @typedef {Look & Stats & Record<ListName, (Card & Entry)[]> & Rank & {id: string}} PieceCard */
/** @typedef {{tier: number, stars: number, families: Text[]}} Rank */
/** @typedef {Record<Side | "draw" | "battles", number> & {stopped: Text | null}} Odds */
/** @typedef {{width: number, height: number, homes: Record<Side, Position[]>}} BoardShape */
/**
 * @typedef {object} Catalog
 * @property {BoardShape} board
 * @property {{entries: number, relics: number, stars: number}} limits
 * @property {{difficulties: Record<string, Text>, wins_needed: number, lives: number,
 *   bench_size: number, hand_size: number, merge_count: number, reroll_price: number,
 *   interest_per: number, interest_cap: number}} run
 * @property {PieceCard[]} pieces
 * @property {RecipeCard[]} recipes
 * @property {Card[]} relics
 */

/** @typedef {{piece: string, at: Position, stars?: number} & Partial<Record<ListName, string[]>>} Unit */
/** @typedef {{units: Unit[], relics: string[]}} Team */
/** @typedef {Record<Side, Team>} Teams */
/** @typedef {Teams & {seed: string}} Setup */

/**
 * A row of a list, or a result Buff. `mood` is empty unless it is a Buff.
 * @typedef {Look & {card: Text, uid?: number, mood?: string, rounds_left?: number | null,
 *   uses_left?: number | null, blocked_by?: number | null, innate?: boolean}} Entry
 */
/**
 * @typedef {Look & Stats & {id: number, side: Side, at: Position, alive: boolean, hp: number,
 *   shield: number, summoned?: boolean} & Partial<Rank>} Body
 */
/** @typedef {Body & Record<ListName | "results", Entry[]>} Piece What the components draw. */
/** @typedef {{type: string, line?: number, idle?: boolean} & Record<string, any>} BattleEvent */
/** @typedef {{round: number, queue: number[], pieces: number[], events: BattleEvent[]}} Beat */
/** @typedef {{piece: number, dealt: number, taken: number, healed: number}} Score */
/**
 * @typedef {object} BattleRecord
 * @property {BoardShape} board
 * @property {Side | "draw"} winner
 * @property {Record<string, Look>} recipes
 * @property {Text[]} names
 * @property {Text[]} lines
 * @property {Entry[]} entries
 * @property {(Body & Record<ListName | "results", number[]>)[]} states
 * @property {Beat[]} beats
 * @property {Score[]} scores
 */
/**
 * @typedef {object} Preview
 * @property {number} piece
 * @property {boolean} can_act
 * @property {{entry: Entry, reason: Text}[]} skipped
 * @property {Entry | null} entry
 * @property {number[]} candidates
 * @property {{verb: "damage" | "heal" | "shield", recipient: number, aimed_at: number | null,
 *   total: number, sum: Text}[]} numbers
 */

/** @type {Side[]} */
export const SIDES = ["left", "right"];
/** @type {ListName[]} */
export const LISTS = ["actives", "passives"];
