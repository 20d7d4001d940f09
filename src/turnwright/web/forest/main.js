// Reads input, sends a command, and redraws from the view that comes back.

import { ApiError } from "../shell/api.js";
import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange } from "../shell/i18n.js";
import { button, dialog, markLearned, showError, toast, topBar } from "../shell/ui.js";
import { bag } from "./bag.js";
import { controls, pressKey } from "./controls.js";
import { encounterPanel } from "./encounter.js";
import { ending } from "./ending.js";
import { headlines, log } from "./log.js";
import { map } from "./map.js";
import { Seat } from "./seat.js";
import { roster, selfPanel, senses, statusLine } from "./status.js";
import { t } from "./strings.js";
import { lesson, showHelp } from "./teaching.js";
import { carryOut, offersIn } from "./turn.js";

/** @import { Command, Scene } from "./types.js" */

// A fight's buttons trade places with the others, and a hurried second tap must not hit them.
const SCENE_CHANGE_MS = 350;

const app = byId("app");
/** @type {Seat | null} */
let seat = null;
let eventsSeen = 0;

/**
 * Runs one exchange with the server. Input meanwhile is dropped, as it was meant for an old view.
 * @param {() => Promise<void>} work
 */
async function exchange(work) {
  if (app.getAttribute("aria-busy") === "true") return;
  app.setAttribute("aria-busy", "true");
  const wasFighting = isFighting();
  try {
    await work().catch(replaceLostMatch).catch(showError);
    draw();
    if (isFighting() !== wasFighting) await new Promise((go) => setTimeout(go, SCENE_CHANGE_MS));
  } finally {
    app.setAttribute("aria-busy", "false");
  }
}

function isFighting() {
  return Boolean(seat?.view.encounter);
}

/** @param {unknown} error */
async function replaceLostMatch(error) {
  if (!(error instanceof ApiError && error.code === "unknown_game")) throw error;
  await start(null);
  toast(t().matchLost);
}

/** @param {string | null} seed */
async function start(seed) {
  seat = await Seat.start(seed);
  eventsSeen = 0;
}

async function enter() {
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed) {
    // Otherwise a reload would start the match over.
    history.replaceState(null, "", location.pathname);
    return start(seed);
  }
  seat = await Seat.resume();
  if (seat) eventsSeen = seat.view.events.findLastIndex(({ data }) => data.type === "turn_began");
  else await start(null);
}

/** @param {Command} offer */
function act(offer) {
  exchange(async () => {
    if (!seat) return;
    const { events, hints } = seat.view;
    await carryOut(seat, offer);
    eventsSeen = events.length;
    markLearned(`forest.${offer.do}`);
    if (hints.length > 0) markLearned("forest.listen");
  });
}

function playAgain() {
  exchange(() => start(null));
}

function askToRestart() {
  if (!seat || seat.view.over) playAgain();
  else {
    const abandon = button(t().abandon, playAgain, { kind: "danger" });
    dialog(t().newMatch, t().abandonWarning, [abandon]);
  }
}

function draw() {
  const bar = topBar(
    t().title,
    button("?", showHelp, { kind: "quiet", "aria-label": t().help, "data-key": "help" }),
    button(t().newMatch, askToRestart, { kind: "quiet", "data-key": "new" }),
  );
  if (!seat) {
    render(app, bar, h("p", { class: "retry" }, button(t().retry, () => exchange(enter))));
    return;
  }
  const { view } = seat;
  const scene = { view, news: view.events.slice(eventsSeen), offers: offersIn(view), act };
  const gearScroll = document.querySelector(".gear")?.scrollTop ?? 0;
  const gear = h("div", { class: "gear" }, bag(scene), selfPanel(view));
  const story = h("div", { class: "story" }, log(scene), roster(view));
  render(app, bar, h("main", {}, stage(scene), gear, story));
  gear.scrollTop = gearScroll;
}

/** @param {Scene} scene */
function stage(scene) {
  const { view } = scene;
  const overlay = view.over
    ? ending(view, playAgain)
    : view.encounter && encounterPanel(scene, view.encounter);
  return h(
    "div",
    { class: ["stage", view.hints.length > 0 && !view.over && "alarmed"] },
    statusLine(view),
    map(scene),
    overlay || h("div", { class: "turn" }, senses(view), headlines(scene), controls(scene)),
    h("div", { class: "lesson" }, !overlay && lesson(scene)),
  );
}

onLanguageChange(draw);
document.addEventListener("keydown", pressKey);
exchange(enter);
