// Reads a battle's record. Any moment can be had at once, with no replaying.

/** @import { BattleRecord, Piece } from "../types.js" */
/**
 * @typedef {object} Frame
 * @property {number} round
 * @property {number[]} queue
 * @property {Piece[]} pieces by id
 * @property {number | null} acting
 * @property {number[]} fired the uids of the entries that did something in this beat
 */

/**
 * The state after a beat, as a copy whose own fields the caller may replace.
 * @param {BattleRecord} record
 * @param {number} index
 * @returns {Frame}
 */
export function frameAt(record, index) {
  const { round, queue, pieces, events } = record.beats[index];
  const shortAt = (/** @type {number} */ place) => record.shorts?.find((each) => each.entries.includes(place))?.short ?? null;
  const entries = (/** @type {number[]} */ places) => places.map((place) => ({ ...record.entries[place], short: shortAt(place) }));
  return {
    round,
    queue,
    pieces: pieces.map((place, id) => {
      const state = record.states[place];
      return {
        ...state,
        summoned: id >= record.beats[0].pieces.length,
        actives: entries(state.actives),
        passives: entries(state.passives),
        results: entries(state.results),
      };
    }),
    acting: events.find((event) => event.type === "action_began")?.piece ?? null,
    fired: events.filter((event) => event.type === "used" && !event.idle).map((used) => used.entry),
  };
}
