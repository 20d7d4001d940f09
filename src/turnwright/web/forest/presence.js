// What the player needs to know about time and the connection.

import { h } from "../shell/dom.js";
import { company } from "./company.js";

/** @import { Seat } from "./seat.js" */

const URGENT_SECONDS = 10;
const TICK_MS = 250;

let nextTick = 0;

/** @param {Seat} seat */
export function presence(seat) {
  const { view } = seat;
  if (seat.offline) return h("p", { class: "presence urgent", role: "alert" }, company().reconnecting);
  if (view.legal.length === 0 || (view.players === 1 && seat.secondsLeft === null)) return null;
  return h("p", { class: "presence" }, company().yourTurn, h("span", { role: "timer" }));
}

/**
 * Moves the clock on between redraws, for as long as one shows.
 * @param {Seat | null} seat
 */
export function tick(seat) {
  clearTimeout(nextTick);
  const face = document.querySelector(".presence [role=timer]");
  if (!face || !seat || seat.secondsLeft === null) return;
  const left = Math.ceil(seat.secondsLeft);
  face.textContent = ` · ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  face.parentElement?.classList.toggle("urgent", left <= URGENT_SECONDS);
  nextTick = window.setTimeout(() => tick(seat), TICK_MS);
}
