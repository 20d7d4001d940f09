// Reads input, sends a command, and redraws from the view that comes back.

import { exportButton, savedReplay } from "../replay/export.js";
import { api, isGone } from "../shell/api.js";
import { whileBusy } from "../shell/busy.js";
import { byId, fillScreen, h, render } from "../shell/dom.js";
import { markLearned } from "../shell/hints.js";
import { onLanguageChange } from "../shell/i18n.js";
import { button, hideError, showError, toast } from "../shell/ui.js";
import { learnVisit, mayStartGames } from "../shell/visitor.js";
import { bar } from "./bar.js";
import { company } from "./company.js";
import { pressKey } from "./controls.js";
import { dailyMatch, noteDailyMatch } from "./daily.js";
import { askForFriends } from "./friends.js";
import { showInvitations } from "./invitations.js";
import { matchScreen } from "./match.js";
import { presence, tick } from "./presence.js";
import { Seat } from "./seat.js";
import { playCues } from "./sound.js";
import { startScreen } from "./start.js";
import { chosenStrength } from "./strength.js";
import { t } from "./strings.js";
import { lessonShown } from "./teaching.js";
import { dropLink, invitationsOf, keepTicket, keptTicket, linkedTicket } from "./tickets.js";
import { carryOut, find, offersIn } from "./turn.js";
import { waitingRoom } from "./waiting-room.js";
import { Watcher } from "./watch.js";

/** @import { Aim, Command, NewMatch, Position, RulesetCard, Sheet } from "./types.js" */

// A fight's or an aim's buttons trade places with the others, and a hurried second tap must not hit them.
const SCENE_CHANGE_MS = 350;
const FOLLOW_AGAIN_MS = 5000;
// Any other command does something that the map shows.
const DONE_IN_THE_BAG = ["equip", "unequip", "reload"];

const app = byId("app");
/** @type {Seat | null} */
let seat = null;
/** @type {RulesetCard[] | null} Set while the start screen shows. */
let rulesets = null;
/** @type {Watcher | null} */
let watcher = null;
/** @type {Aim | null} */
let aim = null;
/** @type {Sheet | null} */
let sheet = null;
/** @type {Position | null} */
let peeked = null;
let eventsSeen = 0;
let eventsHeard = 0;
let modeShown = "";

/**
 * Runs one exchange with the server.
 * @param {() => Promise<unknown>} work
 */
function exchange(work) {
  return whileBusy(app, async () => {
    const before = mode();
    await work().catch(replaceLostMatch).catch(showError);
    draw();
    if (mode() !== before) await new Promise((go) => setTimeout(go, SCENE_CHANGE_MS));
  });
}

function mode() {
  return seat?.view.over ? "over" : seat?.view.encounter ? "fight" : aim ? "aim" : "turn";
}

/** @param {Seat} taken */
function sit(taken) {
  seat?.leave();
  seat = taken;
  aim = sheet = peeked = null;
  rulesets = null;
  stopWatching();
  eventsSeen = Math.max(0, taken.view.events.findLastIndex(({ data }) => data.type === "turn_began"));
  eventsHeard = taken.view.events.length;
  taken.onChange = () => {
    soundTheNews(taken);
    draw();
  };
  follow(taken);
}

/** @param {Seat} taken */
function follow(taken) {
  taken.follow().catch(async (error) => {
    if (seat !== taken) return;
    await replaceLostMatch(error).then(draw, showError);
    setTimeout(() => follow(taken), FOLLOW_AGAIN_MS);
  });
}

/** @param {Seat} taken */
function soundTheNews({ view }) {
  playCues(view.events.slice(eventsHeard).map(({ data }) => data));
  eventsHeard = view.events.length;
}

/** @param {unknown} error */
async function replaceLostMatch(error) {
  if (!isGone(error)) throw error;
  const linked = linkedTicket();
  if (linked) dropLink();
  else {
    seat?.leave();
    seat = null;
    keepTicket(null);
  }
  await chooseRuleset();
  toast(linked ? company().badLink : t().matchLost);
}

async function chooseRuleset() {
  rulesets = await api("GET /forest/rulesets");
  stopWatching();
}

/** @param {NewMatch} request */
async function start(request) {
  const taken = await Seat.start({ strength: chosenStrength(), ...request });
  sit(taken);
  eventsSeen = 0;
  draw();
  return taken;
}

async function enter() {
  await learnVisit();
  const { seed, ruleset } = Object.fromEntries(new URLSearchParams(location.search));
  if ((seed || ruleset) && mayStartGames()) {
    // Otherwise a reload would start the match over.
    history.replaceState(null, "", location.pathname);
    return start({ seed: seed || undefined, ruleset: ruleset || undefined });
  }
  // A link or a reload asks for one match. Play asks only to play.
  const asked = linkedTicket() ?? history.state?.ticket;
  const ticket = linkedTicket() ?? keptTicket();
  if (ticket) sit(await Seat.take(ticket));
  if (ticket && (asked || !seat?.view.over || !mayStartGames())) return;
  history.replaceState(null, "");
  await chooseRuleset();
}

/** @param {Command} offer */
function act(offer) {
  exchange(async () => {
    if (!seat) return;
    const { events } = seat.view;
    const taught = lessonShown(seat.view);
    aim = peeked = null;
    hideError();
    await carryOut(seat, offer);
    if (!DONE_IN_THE_BAG.includes(offer.do)) sheet = null;
    eventsSeen = events.length;
    markLearned(`forest.${offer.do}`);
    if (taught?.byReading) markLearned(`forest.${taught.id}`);
    soundTheNews(seat);
  });
}

/** @param {Aim | null} taken */
function takeAim(taken) {
  exchange(async () => {
    aim = taken;
    sheet = null;
    draw();
    if (!aim) return;
    /** @type {HTMLElement | null} */ (app.querySelector('[data-key="confirm"]'))?.focus({ preventScroll: true });
  });
}

/** @param {Aim} shifted */
function shiftAim(shifted) {
  aim = shifted;
  draw();
}

/** @param {Sheet | null} chosen */
function showSheet(chosen) {
  sheet = chosen;
  draw();
}

/** @param {Position} room */
function peek(room) {
  peeked = `${room}` === `${peeked}` ? null : room;
  draw();
}

function watch() {
  exchange(async () => {
    if (!seat) return;
    watcher = new Watcher(await seat.record(), () => exchange(async () => stopWatching()));
    watcher.playback.toggle();
  });
}

function stopWatching() {
  watcher?.playback.stop();
  watcher = null;
}

function resume() {
  if (seat) keepTicket(seat.ticket);
  rulesets = null;
  draw();
}

function draw() {
  const startAnother = !rulesets && mayStartGames() && (() => exchange(chooseRuleset));
  // A fight, or the end, must not go unseen behind a sheet.
  if (mode() !== modeShown) sheet = null;
  modeShown = mode();
  if (seat) noteDailyMatch(seat);
  render(app, bar(rulesets ? undefined : seat?.view, startAnother, draw), screen());
  tick(seat);
}

function screen() {
  if (rulesets) {
    /** @param {string} ruleset */
    const begin = (ruleset) => exchange(() => start({ ruleset }));
    const cards = rulesets;
    const daily = dailyMatch(cards[0], exchange, start, sit);
    return startScreen(cards, begin, () => askForFriends(cards, start), daily, seat && { over: seat.view.over, resume });
  }
  if (!seat) return h("p", { class: "retry" }, button(t().retry, () => exchange(enter)));
  if (watcher) {
    watcher.draw();
    return watcher.element;
  }
  const { view, ticket } = seat;
  if (view.waiting_room) return waitingRoom(seat, view.waiting_room, () => exchange(async () => seat?.begin()));
  const offers = offersIn(view);
  if (aim && !find(offers, aim)) aim = null;
  const scene = { view, news: view.events.slice(eventsSeen), offers, act, aim, takeAim, shiftAim, sheet, showSheet, peeked, peek };
  const playAgain = () => exchange(view.players > 1 ? chooseRuleset : () => start({ ruleset: view.ruleset }));
  const invite = invitationsOf(ticket).length > 0 ? () => showInvitations(ticket) : null;
  const exporter = exportButton(() => savedReplay({ ...ticket, kind: "forest" }));
  return matchScreen(scene, { playAgain, watch, exporter }, { notice: presence(seat), invite });
}

fillScreen(app);
onLanguageChange(draw);
document.addEventListener("keydown", pressKey);
window.addEventListener("hashchange", () => exchange(enter));
exchange(enter);
