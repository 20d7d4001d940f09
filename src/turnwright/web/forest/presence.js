// What a player among friends needs to know: whose turn it is, the time left, and what they missed.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { tellOfAbsence } from "./absence.js";
import { company } from "./company.js";

/** @import { Seat } from "./seat.js" */
/** @import { View } from "./types.js" */

const URGENT_SECONDS = 10;
const TICK_MS = 250;

let nextTick = 0;
let titleMark = "";

/** @param {Seat} seat */
export function presence(seat) {
  if (!isAwaited(seat.view)) return null;
  return h("p", { class: "presence" }, company().yourTurn, seat.secondsLeft !== null && h("span", { role: "timer" }));
}

/**
 * The seat's choice in a fight, while the other side has yet to make theirs.
 * @param {View} view
 */
export function choiceMade({ encounter, characters }) {
  if (!encounter?.choice) return null;
  const foe = say(characters[encounter.opponent.id].name);
  return h("p", { class: "choice-made", role: "status" }, company().chose(encounter.choice === "attack", foe));
}

/**
 * Follows each redraw, for what lies outside the screen or moves on by itself.
 * @param {Seat | null} seat
 */
export function tick(seat) {
  markTitle(seat ? markOf(seat.view) : "");
  if (seat) tellOfAbsence(seat, () => presence(seat) ?? choiceMade(seat.view));
  runClock(seat);
  // For the dialogs' styles. With :has() on the body, each redraw would search and restyle the page.
  document.body.classList.toggle("timed", document.querySelector(".notice [role=timer]") !== null);
  document.body.classList.toggle("timed-fight", document.querySelector(".showdown [role=timer]") !== null);
}

/** @param {View} view */
function isAwaited(view) {
  return view.legal.length > 0 && (view.players > 1 || view.seconds_left !== null);
}

/** @param {View} view */
function markOf(view) {
  if (view.waiting_room) return `${company().joinedCount(view.waiting_room.joined.length, view.players)} · `;
  return isAwaited(view) ? `🔔 ${company().yourTurn} · ${say(view.characters[view.me.id].name)} · ` : "";
}

/** @param {string} mark */
function markTitle(mark) {
  const plain = document.title.startsWith(titleMark) ? document.title.slice(titleMark.length) : document.title;
  // A title keeps no run of spaces, and a name may have one.
  titleMark = mark.replace(/ +/g, " ");
  document.title = titleMark + plain;
}

/** @param {Seat | null} seat */
function runClock(seat) {
  clearTimeout(nextTick);
  if (!seat || seat.secondsLeft === null) return;
  const left = Math.ceil(seat.secondsLeft);
  for (const face of document.querySelectorAll(".presence [role=timer]")) {
    face.textContent = ` · ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    face.parentElement?.classList.toggle("urgent", left <= URGENT_SECONDS);
  }
  nextTick = window.setTimeout(() => runClock(seat), TICK_MS);
}
