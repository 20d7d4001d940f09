// How the player and the match stand.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { effectLines, statChanges } from "./cards.js";
import { company } from "./company.js";
import { effectWords } from "./effect-words.js";
import { clock } from "./quest.js";
import { CLUE_ICONS, doorName, signs } from "./signs.js";
import { STATS } from "./stats.js";
import { t } from "./strings.js";
import { currentRoom } from "./turn.js";

/** @import { Figure, View } from "./types.js" */

/**
 * @param {import("./types.js").Legend} view
 * @param {Figure} figure
 */
export function health(view, { life, wounds }) {
  return h(
    "span",
    { class: "health" },
    h("span", { title: t().life }, `❤️ ${life}`),
    h("span", { title: t().wounds }, `🩸 ${wounds}/${view.wounds_per_life}`),
  );
}

/** @param {View} view */
export function statusLine(view) {
  const alive = view.characters.filter(({ alive, wanderer }) => alive && !wanderer).length;
  return h(
    "div",
    { class: "status" },
    h("span", {}, t().roundOf(view.round, view.round_limit)),
    h("span", { class: "own" }, h("span", { class: "name" }, say(view.characters[view.me.id].name)), health(view, view.me)),
    h("span", {}, t().alive(alive)),
    clock(view),
  );
}

/**
 * A tag for each status. Only one's own figure says how long they last.
 * @param {import("./types.js").Legend} legend
 * @param {Figure & Partial<Pick<View["me"], "turns_left">>} figure
 */
export function statusTags({ status_kinds }, { statuses = [], turns_left }) {
  return statuses.map((id) => {
    const { icon, name, lines } = status_kinds[id];
    const left = turns_left?.[id];
    const look = { class: "tag affliction", title: lines.map((line) => say(line)).join("\n") };
    return h("span", look, `${icon} ${say(name)}`, left ? ` · ${effectWords().turnsLeft(left)}` : null);
  });
}

/** @param {import("./types.js").Scene} scene */
export function senses({ view, offers }) {
  if (view.me.life <= 0) return h("p", { class: "senses", role: "status" }, company().dead);
  const { hints, glows, me } = view;
  const doom = view.doomed.find(({ at }) => `${at}` === `${me.at}`);
  const alarms = [
    doom && signs().leave(doom.round - view.round),
    me.held > 0 && signs().held(me.held),
    ...view.sightings.map(({ id }) => signs().sighted(say(view.characters[id].name))),
    glows.length > 0 && signs().glow(glows.map((way) => t().directions[way])),
    hints.length > 0 && t().heard(hints.map((hint) => t().directions[hint])),
  ].filter(Boolean);
  return h(
    "p",
    { class: ["senses", alarms.length > 0 && "alarmed"], role: "status" },
    offers.length === 0 ? [t().waiting, ...alarms].join(" · ") : alarms.join(" · ") || t().silence,
    me.hidden && h("span", { class: "tag" }, t().hidden),
    statusTags(view, me),
  );
}

/**
 * Names what the map shows in the player's room, since a finger cannot hover.
 * @param {View} view
 */
export function whereabouts(view) {
  const room = currentRoom(view);
  if (!room) return null;
  const cards = [room.kind && view.room_kinds[room.kind], room.trap && view.trap_kinds[room.trap]];
  const things = [
    ...cards.map((card) => card && [`${card.icon} ${say(card.name)}`, ...card.lines.map((line) => say(line))].join(" · ")),
    ...room.doors.map((door) => door.locked && doorName(view.items, door)),
    room.barred.length > 0 && effectWords().barred,
    ...room.clues.map(({ kind, age }) => `${CLUE_ICONS[kind]} ${signs().clue(signs().clues[kind], age)}`),
  ];
  return h("p", { class: "whereabouts" }, [...new Set(things)].filter(Boolean).slice(0, 4).join(" · "));
}

/** @param {View} view */
export function selfPanel(view) {
  const { me, characters } = view;
  /** @type {Record<string, any>} */
  const numbers = me;
  const stats = STATS.filter((stat) => stat.inPanel).map(({ id, label, tip }) =>
    h("div", { title: say(tip) }, h("dt", {}, say(label)), h("dd", {}, numbers[id] ?? 0)),
  );
  const statuses = statusTags(view, me).map((tag, place) => {
    const card = view.status_kinds[me.statuses[place]];
    return h("div", { class: "borne" }, h("p", { class: "traits" }, tag, statChanges(card)), effectLines(card));
  });
  return panel(t().youAre(say(characters[me.id].name)), h("dl", { class: "stats" }, stats), statuses);
}

/**
 * @param {View} view
 * @param {(() => void) | null} [invite] shows the links, to the match's creator
 */
export function roster({ characters, me }, invite) {
  const names = characters.map(({ id, name, alive, wanderer, icon }) =>
    h("li", { class: ["tag", id === me.id && "own"] }, h(alive ? "span" : "s", {}, wanderer && `${icon || "🐾"} `, say(name))),
  );
  const links = invite && button(company().links, invite, { "data-key": "invitations" });
  return panel(t().inTheForest, h("ul", { class: "roster" }, names), links);
}
