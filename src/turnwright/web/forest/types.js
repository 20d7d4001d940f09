// The shapes that the server sends; /openapi.json has the full description.

/** @import { Text } from "../shell/i18n.js" */

/** @typedef {[number, number]} Position */
/** @typedef {"north" | "east" | "south" | "west"} Direction */
/** @typedef {{do: string, item?: string, target?: number, to?: Position, choice?: string}} Command */
/** @typedef {{initiative: number, agility: number, protection: number, exploration: number}} Stats */
/** @typedef {{hit: number, noise: number, ranged: boolean, pursues: boolean, magazine: number, ammo: string}} Weapon */
/**
 * @typedef {Stats & {name: Text, icon: string, slot: string, exposure: number, heals: number,
 *   reach: number, reading: number, trap: string, compass: boolean, weapon: Weapon | null}} Item
 */
/**
 * @typedef {Stats & {id: number, life: number, wounds: number, hidden: boolean, held: number,
 *   equipment: Record<string, string>}} Figure
 */
/**
 * @typedef {Figure & {at: Position, exposure: number, bag: Record<string, number>,
 *   magazines: Record<string, number>}} Me
 */
/** @typedef {{to: Position, one_way: "in" | "out" | null, locked: boolean, key: string | null, sealed: boolean}} Door */
/** @typedef {{kind: string, age: number, toward: string | null}} Clue */
/**
 * @typedef {{at: Position, kind: string | null, exits: Position[], doors: Door[], visited: boolean,
 *   bare: boolean, trap: string | null, clues: Clue[]}} Room
 */
/** @typedef {{name: Text, icon: string}} Card */
/** @typedef {Card & {wounds: number, holds: number, noise: number}} TrapKind */
/**
 * @typedef {{id: string, text: Text, reached: boolean, has: Record<string, number>, at: Position | null,
 *   my_turns_left: number | null, anyones_turns_left: number | null}} Goal
 */
/** @typedef {{name: Text, text: Text, next: string | null, goals: Goal[], endings: {id: string, name: Text}[]}} Story */
/** @typedef {Record<"weapon" | "hidden" | "agility" | "protection" | "value" | "chance", number>} Odds */
/**
 * @typedef {{opponent: Figure, round: number, forced: boolean, can_retreat: boolean,
 *   my_odds: Odds, their_odds: Odds}} Encounter
 */
/** @typedef {{number: number, text: Text, data: {type: string} & Record<string, any>}} GameEvent */
/**
 * @typedef {object} View
 * @property {string} ruleset
 * @property {Position[]} noticed_from
 * @property {Position[]} lit
 * @property {{id: number, at: Position}[]} sightings
 * @property {Direction[]} glows
 * @property {{bearing: string, seeks: string} | null} compass
 * @property {(Card & {text: Text, round: number, state: string, at: Position | null})[]} countdown
 * @property {{at: Position, round: number}[]} doomed
 * @property {Position[]} closed
 * @property {Story | null} story
 * @property {string | null} ending
 * @property {Record<string, Card>} room_kinds
 * @property {Record<string, TrapKind>} trap_kinds
 * @property {number} version
 * @property {string} tag
 * @property {number} players
 * @property {number | null} seconds_left
 * @property {number} missed
 * @property {boolean} over
 * @property {Command[]} legal
 * @property {number | null} winner
 * @property {number} width
 * @property {number} height
 * @property {number} round
 * @property {number} round_limit
 * @property {number} wounds_per_life
 * @property {{moved: boolean}} turn
 * @property {{id: number, name: Text, alive: boolean, wanderer: boolean}[]} characters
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

/** @typedef {Pick<View, "items" | "wounds_per_life" | "room_kinds" | "trap_kinds">} Legend */
/** @typedef {Legend & Pick<View, "width" | "height" | "rooms" | "round" | "doomed" | "closed">} Ground */
/**
 * How things truly stood, in a record.
 * @typedef {Ground & {characters: {id: number, name: Text}[],
 *   everyone: (Figure & {at: Position})[]}} World
 */
/**
 * @typedef {{id: string, name: Text, blurb: Text, width: number, height: number, humans: number,
 *   most_seats: number, drawn: boolean, story: Text | null}} RulesetCard
 */
/** @typedef {{seed?: string, ruleset?: string, players?: string[], bots?: number, turn_seconds?: number}} NewMatch */
/** @typedef {{id: string, token: string}} Ticket */
/** @typedef {{name: Text, token: string}} Invitation */
/** @typedef {{playAgain: () => void, watch: () => void, exporter: HTMLElement}} Afterwards */

export {};
