// The shapes that the server sends; /openapi.json has the full description.

/** @import { Text } from "../shell/i18n.js" */

/** @typedef {[number, number]} Position */
/** @typedef {"north" | "east" | "south" | "west"} Direction */
/** @typedef {{do: string, item?: string, target?: number, to?: Position, choice?: string}} Command */
/** @typedef {{initiative: number, agility: number, protection: number, exploration: number}} Stats */
/** @typedef {{hit: number, noise: number, ranged: boolean, pursues: boolean, magazine: number}} Weapon */
/**
 * @typedef {Stats & {name: Text, icon: string, slot: string, exposure: number, heals: number,
 *   weapon: Weapon | null}} Item
 */
/**
 * @typedef {Stats & {id: number, life: number, wounds: number, hidden: boolean,
 *   equipment: Record<string, string>}} Figure
 */
/**
 * @typedef {Figure & {at: Position, exposure: number, bag: Record<string, number>,
 *   magazines: Record<string, number>}} Me
 */
/** @typedef {{at: Position, exits: Position[], searched: boolean}} Room */
/**
 * @typedef {{opponent: Figure, round: number, forced: boolean, can_retreat: boolean,
 *   my_chance: number, their_chance: number}} Encounter
 */
/** @typedef {{number: number, text: Text, data: {type: string} & Record<string, any>}} GameEvent */
/**
 * @typedef {object} View
 * @property {string} ruleset
 * @property {Position[]} noticed_from
 * @property {{mine: Terms, theirs: Terms} | null} sums
 * @property {number} version
 * @property {boolean} over
 * @property {Command[]} legal
 * @property {number | null} winner
 * @property {number} width
 * @property {number} height
 * @property {number} round
 * @property {number} round_limit
 * @property {number} wounds_per_life
 * @property {{moved: boolean}} turn
 * @property {{id: number, name: Text, alive: boolean}[]} characters
 * @property {Me} me
 * @property {Room[]} rooms
 * @property {(Direction | "here")[]} hints
 * @property {Figure[]} others
 * @property {Encounter | null} encounter
 * @property {Record<string, Item>} items
 * @property {GameEvent[]} events
 */
/**
 * What each part of the page draws from.
 * @typedef {object} Scene
 * @property {View} view
 * @property {GameEvent[]} news the events since the player last acted
 * @property {Command[]} offers what the player may ask for now
 * @property {(command: Command) => void} act
 */

/** @typedef {Record<string, number>} Terms */
/** @typedef {Pick<View, "items" | "wounds_per_life">} Legend */
/** @typedef {Pick<View, "width" | "height" | "rooms">} Ground */
/**
 * How things truly stood, in a record.
 * @typedef {Legend & Ground & {characters: {id: number, name: Text}[],
 *   everyone: (Figure & {at: Position})[]}} World
 */
/** @typedef {{id: string, name: Text, width: number, height: number, humans: number}} RulesetCard */
/** @typedef {{playAgain: () => void, watch: () => void}} Afterwards */

export {};
