// The page's names for the server's models, and what it makes of them.

/** @import { Models } from "../shell/routes.js" */

/** @typedef {Models["SeatView"]} View */
/** @typedef {Models["ItemCard"]} Item */
/** @typedef {Models["StatusCard"]} Status */
/** @typedef {Models["Figure"]} Figure */
/** @typedef {Models["KnownDoor"]} Door */
/** @typedef {Models["KnownClue"]} Clue */
/** @typedef {Models["KnownRoom"]} Room */
/** @typedef {Models["TrapCard"]} TrapKind */
/** @typedef {Models["StoryGoal"]} Goal */
/** @typedef {Models["StoryProgress"]} Story */
/** @typedef {Models["HitOdds"]} Odds */
/** @typedef {Models["EncounterSide"]} Encounter */
/** @typedef {Models["WitnessedEvent"]} GameEvent */
/** @typedef {Models["RulesetCard"]} RulesetCard */
/** @typedef {Models["NewMatch"]} NewMatch */
/** @typedef {Models["Invitation"]} Invitation */
/** @typedef {View["me"]["at"]} Position */
/** @typedef {View["glows"][number]} Direction */
/** @typedef {Models["SeatCommand"]["command"]} Command */
/** @typedef {Extract<Command, {item: string, to: unknown}>} Aim */
/** @typedef {"bag" | "self" | "quest" | "journal"} Sheet */
/** @typedef {Pick<Models["MatchTicket"], "id" | "token">} Ticket */

/**
 * What each part of the page draws from.
 * @typedef {object} Scene
 * @property {View} view
 * @property {GameEvent[]} news the events since the player last acted
 * @property {Command[]} offers what the player may ask for now
 * @property {(command: Command) => void} act
 * @property {Aim | null} aim the command being aimed, and not yet sent
 * @property {(aim: Aim | null) => void} takeAim starts aiming, or gives it up
 * @property {(aim: Aim) => void} shiftAim
 * @property {Sheet | null} sheet the panels that a phone shows in place of the map
 * @property {(sheet: Sheet | null) => void} showSheet
 * @property {Position | null} peeked the room that the player asked about
 * @property {(room: Position) => void} peek
 */

/** @typedef {Pick<View, "items" | "wounds_per_life" | "room_kinds" | "trap_kinds" | "status_kinds">} Legend */
/** @typedef {Legend & Pick<View, "width" | "height" | "rooms" | "round" | "doomed" | "closed" | "lit">} Ground */
/**
 * How things truly stood, in a record.
 * @typedef {Ground & {characters: Pick<Models["Contender"], "id" | "name">[],
 *   everyone: (Figure & {at: Position})[]}} World
 */
/** @typedef {{playAgain: () => void, watch: () => void, exporter: HTMLElement}} Afterwards */

export {};
