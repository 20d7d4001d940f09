// Tells a player what happened while a bot stood in for them.

import { h, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { dialog } from "../shell/ui.js";
import { company } from "./company.js";
import { t } from "./strings.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Seat } from "./seat.js" */
/** @import { GameEvent, View } from "./types.js" */

const TOLD = "forest.told.";
// These are of the moment, or only the map can say where.
const UNTOLD = ["turn_began", "round_began", "heard", "rooms_doomed", "room_closed"];

/** @type {HTMLElement | null} */
let account = null;

/**
 * Opens the account if a bot has stood in since the last was read, and keeps an open one fresh.
 * @param {Seat} seat
 * @param {() => Child} now the turn and its clock, which the dialog covers
 */
export function tellOfAbsence(seat, now) {
  const { view, ticket } = seat;
  if (view.missed_from === null) return;
  const told = /** @type {{version?: number, events?: number} | null} */ (recall(TOLD + ticket.token));
  if (!account) {
    if (told?.version === view.version || document.querySelector("dialog")) return;
    account = h("div", { class: "absence" });
    dialog(company().away, account).addEventListener("close", () => {
      remember(TOLD + ticket.token, { version: seat.view.version, events: seat.view.events.length });
      account = null;
    });
  }
  const rounds = roundsSince(view, Math.max(view.missed_from, Number(told?.events) || 0)).map(([round, events]) =>
    h("li", { "data-key": `missed:${round}` }, h("h3", {}, t().round(round)), events.map(({ text }) => h("p", {}, say(text)))),
  );
  render(
    account,
    h("p", {}, company().stoodIn(view.missed)),
    now(),
    rounds.length > 0 && h("ol", { tabindex: 0, "aria-label": company().away }, rounds.reverse()),
  );
}

/**
 * @param {View} view
 * @param {number} first an event's number
 */
function roundsSince(view, first) {
  /** @type {Map<number, GameEvent[]>} */
  const rounds = new Map();
  let round = 1;
  for (const event of view.events) {
    if (event.data.type === "round_began") round = event.data.round;
    if (event.number >= first && !UNTOLD.includes(event.data.type)) rounds.set(round, [...(rounds.get(round) ?? []), event]);
  }
  return [...rounds];
}
