// A list of saved games: continue one, watch one that is over, take one over, or delete one.

import { api, isGone } from "../shell/api.js";
import { gameName } from "../shell/brand.js";
import { h } from "../shell/dom.js";
import { forgetTickets } from "../shell/held.js";
import { language, say } from "../shell/i18n.js";
import { identity } from "../shell/identity.js";
import { button, dialog, showError } from "../shell/ui.js";
import { exportButton } from "./files.js";
import { gameOf, keyOf, linkTo } from "./games.js";
import { t } from "./strings.js";

/** @import { Game, Save } from "./games.js" */

const FIRST_SHOWN = 4;
const MORE_SHOWN = 25;
const ICONS = { forest: identity.base === "none" ? "🧭" : "🌲", run: "♟️" };

const shown = { own: FIRST_SHOWN, others: FIRST_SHOWN };

/**
 * @param {keyof typeof shown} whose
 * @param {Game[]} games
 * @param {{load: () => Promise<void>, draw: () => void}} page
 */
export function savesPanel(whose, games, { load, draw }) {
  if (games.length === 0) return null;
  const more = () => {
    shown[whose] += MORE_SHOWN;
    draw();
  };
  const hidden = games.length - shown[whose];
  return h(
    "section",
    { class: "panel saves", "data-key": whose },
    h("h2", {}, t()[whose]),
    h("ul", {}, games.slice(0, shown[whose]).map((game) => row(game, load))),
    hidden > 0 && button(t().more(hidden), more, { kind: "quiet", "data-key": `more.${whose}` }),
  );
}

/**
 * @param {Game} game
 * @param {() => Promise<void>} load
 */
function row(game, load) {
  const { save, deletable } = game;
  const name = deletable ? t().remove : t().forget;
  const remover = { kind: /** @type {const} */ ("quiet"), "aria-label": name, title: name, "data-key": `delete.${keyOf(save)}` };
  return h(
    "li",
    { "data-key": keyOf(save) },
    h("span", { class: "icon", "aria-hidden": true }, save.problem ? "⚠️" : ICONS[save.kind]),
    caption(game),
    h("div", { class: "ways" }, waysInto(game)),
    h(
      "div",
      { class: "chores" },
      deletable && !save.problem && exportButton(save, () => caption(game)),
      button("✕", () => confirmRemoval(game, load), remover),
    ),
  );
}

/** Continue leads only to a seat that this browser has played. @param {Game} game */
function waysInto(game) {
  const { save, seats } = game;
  if (save.problem) return null;
  if (save.over) return h("a", { class: "button", href: linkTo(save, seats[0]?.token ?? save.token) }, t().watch);
  if (seats.length === 0) return button(t().takeOver, () => askWhichSeat(game).catch(showError), { "data-key": `take.${keyOf(save)}` });
  return seats.map(({ place, token }) => {
    const label = seats.length > 1 ? t().resumeAs(namesIn(save)[place]) : t().resume;
    return h("a", { class: "button primary", href: linkTo(save, token) }, label);
  });
}

/** @param {Game} game */
function caption({ save, seats }) {
  const { about, result, problem, updated } = save;
  const names = namesIn(save).map((name, place) => (seats.some((seat) => seat.place === place) ? t().you(name) : name));
  return h(
    "div",
    { class: "caption" },
    h("strong", {}, gameName(gameOf(save))),
    result && h("strong", { class: "result" }, say(result)),
    names.length > 0 && h("p", {}, names.join(t().comma)),
    about && h("p", { class: "muted" }, say(about)),
    problem && h("p", { class: "problem" }, say(problem)),
    updated && h("time", { class: "muted", datetime: updated }, when(updated)),
  );
}

/** @param {Save} save */
function namesIn({ players = [] }) {
  return players.map((name) => say(name));
}

/** @param {string} moment */
function when(moment) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  return new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Game} game */
async function askWhichSeat(game) {
  const { save } = game;
  const seats = save.kind === "forest" ? await api("GET /seats/{id}", { path: { id: save.id } }) : null;
  const choices = seats?.map(({ name, token }) => [t().iAm(say(name)), token]) ?? [[t().myRun, save.token]];
  dialog(t().isItYours, [
    caption(game),
    h("p", {}, seats && seats.length > 1 ? t().seatsAreSecret : t().playedElsewhere),
    h("div", { class: "seats" }, choices.map(([label, token]) => h("a", { class: "button", href: linkTo(save, token) }, label))),
  ]);
}

/**
 * @param {Game} game
 * @param {() => Promise<void>} load
 */
function confirmRemoval(game, load) {
  const { save, deletable } = game;
  const remove = async () => {
    try {
      if (deletable) await api("DELETE /saves/{kind}/{id}", { path: { kind: save.kind, id: save.id } });
      forgetTickets(save);
    } catch (error) {
      if (!isGone(error)) showError(error);
    }
    await load();
  };
  const [question, outcome, answer] = deletable ? [t().confirm, t().forGood, t().remove] : [t().confirmForget, t().goesOn, t().forget];
  dialog(question, [caption(game), h("p", {}, outcome)], [button(answer, remove, { kind: "danger" })]);
}
