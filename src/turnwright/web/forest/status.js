// How the player and the match stand.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { effectLines, statChanges } from "./cards.js";
import { company } from "./company.js";
import { effectWords } from "./effect-words.js";
import { creatures, explain, glossary, topics } from "./guide.js";
import { clock } from "./quest.js";
import { signs } from "./signs.js";
import { STATS } from "./stats.js";
import { t } from "./strings.js";

/** @import { Figure, View } from "./types.js" */

/**
 * @param {import("./types.js").Legend} view
 * @param {Figure} figure
 */
export function health(view, { life, wounds }) {
  return h(
    "span",
    { class: "health" },
    h("span", { title: t().topics.life }, `❤️ ${life}`),
    h("span", { title: t().topics.wounds }, `🩸 ${wounds}/${view.wounds_per_life}`),
  );
}

/** @param {View} view */
export function statusLine(view) {
  const alive = view.characters.filter(({ alive, wanderer }) => alive && !wanderer).length;
  const name = say(view.characters[view.me.id].name);
  const explainHealth = () => explain(t().youAre(name), topics(view, ["life", "wounds", "hiding"]));
  return h(
    "div",
    { class: "status" },
    h("span", {}, t().roundOf(view.round, view.round_limit)),
    button([h("span", { class: "name" }, name), health(view, view.me), h("span", { class: "ask" }, "?")], explainHealth, {
      class: "button quiet own",
      "data-key": "health",
    }),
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
    ...view.others.map(({ id }) => t().isHere(say(view.characters[id].name))),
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

/** @param {View} view */
export function selfPanel(view) {
  const { me, characters } = view;
  /** @type {Record<string, any>} */
  const numbers = me;
  const stats = STATS.filter((stat) => stat.inPanel).map(({ id, label }) =>
    h("span", {}, h("small", {}, say(label)), h("b", {}, numbers[id] ?? 0)),
  );
  const explainStats = () => explain(t().numbers, glossary(), topics(view, ["striking"]));
  const statuses = statusTags(view, me).map((tag, place) => {
    const card = view.status_kinds[me.statuses[place]];
    return h("div", { class: "borne" }, h("p", { class: "traits" }, tag, statChanges(card)), effectLines(card));
  });
  return panel(
    t().youAre(say(characters[me.id].name)),
    button(stats, explainStats, { class: "button quiet stats", title: t().numbers, "data-key": "stats" }),
    statuses,
    h("div", { class: "guide" }, topics(view), creatures(view)),
  );
}

/**
 * @param {View} view
 * @param {(() => void) | null} [invite] shows the links, to the match's creator
 */
export function roster(view, invite) {
  const names = view.characters.map((character) => {
    const { id, name, alive, wanderer, icon } = character;
    const label = h(alive ? "span" : "s", {}, wanderer && `${icon || "🐾"} `, say(name));
    if (!wanderer) return h("li", { class: ["tag", id === view.me.id && "own"] }, label);
    const explainIt = () => explain(t().whoIsHere, creatures(view, [character]));
    return h("li", {}, button([label, h("span", { class: "ask" }, "?")], explainIt, { kind: "quiet", "data-key": `lore:${id}` }));
  });
  const links = invite && button(company().links, invite, { "data-key": "invitations" });
  return panel(t().whoIsHere, h("ul", { class: "roster" }, names), links);
}
