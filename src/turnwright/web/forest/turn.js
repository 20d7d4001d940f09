// Spares the player the phases: moving and hiding are offered from the start of the turn.

/** @import { Seat } from "./seat.js" */
/** @import { Command, Direction, Position, View } from "./types.js" */

/** @type {Command} */
const START_MOVEMENT = { do: "start_movement" };

/** @type {Record<Direction, Position>} */
export const STEPS = { north: [0, -1], west: [-1, 0], south: [0, 1], east: [1, 0] };

/**
 * The legal commands, and those that `start_movement` is expected to open.
 * @param {View} view
 * @returns {Command[]}
 */
export function offersIn(view) {
  if (!find(view.legal, START_MOVEMENT)) return view.legal;
  const exits = view.turn.moved || view.me.held > 0 ? [] : (currentRoom(view)?.exits ?? []);
  return [...view.legal, { do: "hide" }, ...exits.map((to) => /** @type {const} */ ({ do: "move", to }))];
}

/**
 * Sends an offer, after the change of phase that it needs.
 * @param {Seat} seat
 * @param {Command} offer
 */
export async function carryOut(seat, offer) {
  if (!find(seat.view.legal, offer)) await seat.send(START_MOVEMENT);
  await seat.send(offer);
}

/**
 * The first command that has all the wanted fields.
 * @param {Command[]} commands
 * @param {Partial<Command>} wanted
 */
export function find(commands, wanted) {
  const fields = /** @type {(keyof Command)[]} */ (Object.keys(wanted));
  return commands.find((command) => fields.every((f) => `${command[f]}` === `${wanted[f]}`));
}

/**
 * @param {View} view
 * @param {Direction} direction
 * @returns {Extract<Command, {to: unknown}>}
 */
export function moveToward({ me }, direction) {
  const [dx, dy] = STEPS[direction];
  return { do: "move", to: [me.at[0] + dx, me.at[1] + dy] };
}

/** @param {View} view */
export function currentRoom(view) {
  return view.rooms.find((room) => `${room.at}` === `${view.me.at}`);
}
