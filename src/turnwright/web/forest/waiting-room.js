// Where friends gather, until the host starts the match.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { company } from "./company.js";
import { invitationCards } from "./invitations.js";

/** @import { Seat } from "./seat.js" */
/** @import { View } from "./types.js" */
/** @typedef {NonNullable<View["waiting_room"]>} Room */

const HOST = 0;

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {() => void} begin
 */
export function waitingRoom({ view, ticket }, room, begin) {
  const words = company();
  const isHost = view.me.id === HOST;
  const bots = view.characters.filter(({ wanderer }) => !wanderer).length - view.players;
  const facts = [say(room.name), bots > 0 && words.botCount(bots), room.turn_seconds ? words.perTurn(words.seconds(room.turn_seconds)) : words.untimed];
  return h(
    "main",
    { class: ["waiting-room", isHost && "hosting"] },
    h(
      "header",
      {},
      !isHost && h("p", { class: "campfire", "aria-hidden": true }, "🔥"),
      h("h2", {}, words.waitingRoom, h("small", { role: "status" }, words.joinedCount(room.joined.length, view.players))),
      h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    h("ul", { class: "arrivals", tabindex: 0 }, view.characters.slice(0, view.players).map((each) => arrival(each, view, room))),
    isHost && invitationCards(ticket, room.joined),
    h("footer", {}, isHost ? starter(view, room, begin) : h("p", {}, words.hostStarts(say(view.characters[HOST].name)))),
  );
}

/**
 * @param {View["characters"][number]} person
 * @param {View} view
 * @param {Room} room
 */
function arrival({ id, name }, view, room) {
  const words = company();
  const joined = room.joined.includes(id);
  return h(
    "li",
    { class: [joined && "joined"], "data-key": `arrival:${id}`, title: say(name) },
    h("span", { class: "mark", role: "img", "aria-label": joined ? words.joined : words.notJoined }, joined ? "✓" : "…"),
    h("span", { class: "who" }, say(name)),
    id === view.me.id && h("small", {}, words.you),
  );
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {() => void} begin
 */
function starter(view, room, begin) {
  const words = company();
  const allHere = room.joined.length === view.players;
  const ifLate = room.turn_seconds ? words.lateTimed : words.lateUntimed;
  return [
    h("p", { class: "muted" }, allHere ? words.allHere : ifLate),
    button(allHere ? words.begin : words.beginAnyway, begin, { kind: allHere ? "primary" : undefined, "data-key": "begin" }),
  ];
}
