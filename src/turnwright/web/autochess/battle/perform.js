// Acts out one beat's events, in order.

import { say } from "../../shell/i18n.js";
import { t } from "../strings.js";
import { frameAt } from "./record.js";

/** @import { BattleEvent, BattleRecord } from "../types.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Frame } from "./record.js" */

// Milliseconds at normal speed. An ordinary action comes to about a third of a second.
const MS = { strike: 150, impact: 130, move: 220, aside: 50, death: 220, round: 240, idle: 120 };
const AMOUNTS = ["damaged", "healed", "shielded"];

/**
 * Changes `frame` from the state before the beat toward the state after it. Yields each time
 * that there is something to see, with how long to dwell on it.
 * @param {BattleRecord} record
 * @param {number} index
 * @param {Frame} frame
 * @param {Effects} effects
 * @returns {Generator<number>}
 */
export function* perform(record, index, frame, effects) {
  const { events } = record.beats[index];
  const after = frameAt(record, index);
  const { pieces } = frame;
  Object.assign(frame, { acting: after.acting, fired: [], round: after.round });
  if (after.acting !== null) frame.queue = frame.queue.slice(1);

  for (const [place, event] of events.entries()) {
    const piece = pieces[event.piece];
    // Events of one kind that come together are shown together.
    const lastOfRun = events[place + 1]?.type !== event.type;
    if (event.type === "used" && !event.idle) {
      yield* use(event, record, frame, effects);
    } else if (AMOUNTS.includes(event.type)) {
      land(event, frame, effects);
      if (lastOfRun) yield MS.impact;
    } else if (event.type === "moved") {
      piece.at = event.to;
      if (lastOfRun) yield MS.move;
    } else if (event.type === "summoned") {
      const { id, at, hp } = event.piece;
      pieces[id] = { ...after.pieces[id], at, hp, alive: true };
      effects.burst(pieces[id], pieces[id].side === pieces[event.summoner].side ? "heal" : "bane");
      yield MS.move;
    } else if (event.type === "entry_placed") {
      effects.float(piece, record.recipes[event.entry.recipe].icon, "sign");
      Object.assign(piece, {
        actives: after.pieces[piece.id].actives,
        passives: after.pieces[piece.id].passives,
      });
      if (lastOfRun) yield MS.impact;
    } else if (event.type === "result_set") {
      const { holder, type, for_run } = event.result;
      effects.burst(pieces[holder], type);
      if (for_run) effects.float(pieces[holder], type === "boon" ? "▲" : "▼", type);
      pieces[holder].results = after.pieces[holder].results;
      if (lastOfRun) yield MS.aside;
    } else if (event.type === "attributes_changed") {
      Object.assign(piece, { hp: event.hp, max_hp: event.max_hp });
    } else if (event.type === "died") {
      for (const id of event.pieces) {
        pieces[id].alive = false;
        effects.float(pieces[id], "💀", "sign");
      }
      frame.queue = frame.queue.filter((id) => pieces[id].alive);
      yield MS.death;
    } else if (event.type === "round_began" || event.type === "queue_changed") {
      frame.queue = event.queue;
      yield event.type === "round_began" ? MS.round : MS.impact;
    } else if (event.type === "idled") {
      effects.float(piece, "💤", "sign");
      yield MS.idle;
    }
  }
}

/**
 * @param {BattleEvent} used
 * @param {BattleRecord} record
 * @param {Frame} frame
 * @param {Effects} effects
 */
function* use(used, record, frame, effects) {
  const { icon, name } = record.recipes[used.recipe];
  const user = frame.pieces[used.piece];
  const others = /** @type {number[]} */ (used.targets).filter((id) => id !== used.piece);
  frame.fired.push(used.entry);
  effects.callout(user, `${icon} ${say(name)}`, used.active);
  for (const id of others) effects.strike(user, frame.pieces[id], icon, MS.strike);
  if (others.length) yield MS.strike;
  else if (used.active) yield MS.aside;
}

/**
 * @param {BattleEvent} event
 * @param {Frame} frame
 * @param {Effects} effects
 */
function land(event, frame, effects) {
  const target = Object.assign(frame.pieces[event.target], { hp: event.hp, shield: event.shield });
  if (event.type === "damaged" && wasCancelled(event.sum)) {
    effects.burst(target, "shield");
    effects.float(target, t().cancelled, "shield word");
    return;
  }
  if (event.type === "damaged") {
    effects.flinch(target);
    if (event.absorbed) effects.float(target, `−${event.absorbed}`, "shield");
    const through = event.sum.total - event.absorbed;
    if (through || !event.absorbed) effects.float(target, through ? `−${through}` : "0", "damage");
    return;
  }
  const kind = event.type === "healed" ? "heal" : "shield";
  effects.burst(target, kind);
  effects.float(target, `+${event.hp_gained ?? event.sum.total}`, kind);
}

/** @param {{base: number, total: number, parts: unknown[]}} sum */
function wasCancelled({ base, total, parts }) {
  return total === 0 && base > 0 && parts.length > 0;
}
