// Reads input, sends a command, and redraws from the view that comes back.

import { api, ApiError } from "../shell/api.js";
import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange } from "../shell/i18n.js";
import { button, markLearned, showError, toast, topBar } from "../shell/ui.js";
import { pressKey } from "./controls.js";
import { matchScreen } from "./match.js";
import { Seat } from "./seat.js";
import { playCues, soundIsOn, toggleSound } from "./sound.js";
import { startScreen } from "./start.js";
import { t } from "./strings.js";
import { lessonShown, showHelp } from "./teaching.js";
import { carryOut, offersIn } from "./turn.js";
import { Watcher } from "./watch.js";

/** @import { Command, RulesetCard } from "./types.js" */

// A fight's buttons trade places with the others, and a hurried second tap must not hit them.
const SCENE_CHANGE_MS = 350;
const WAITING_POLL_MS = 1000;

const app = byId("app");
/** @type {Seat | null} */
let seat = null;
/** @type {RulesetCard[] | null} Set while the start screen shows. */
let rulesets = null;
/** @type {Watcher | null} */
let watcher = null;
let eventsSeen = 0;
let poll = 0;

/**
 * Runs one exchange with the server. Input meanwhile is dropped, as it was meant for an old view.
 * @param {() => Promise<void>} work
 */
async function exchange(work) {
  if (app.getAttribute("aria-busy") === "true") return;
  app.setAttribute("aria-busy", "true");
  clearTimeout(poll);
  const wasFighting = isFighting();
  try {
    await work().catch(replaceLostMatch).catch(showError);
    draw();
    if (isFighting() !== wasFighting) await new Promise((go) => setTimeout(go, SCENE_CHANGE_MS));
  } finally {
    app.setAttribute("aria-busy", "false");
    if (seat?.waiting) poll = window.setTimeout(() => exchange(lookAgain), WAITING_POLL_MS);
  }
}

function isFighting() {
  return Boolean(seat?.view.encounter);
}

async function lookAgain() {
  await seat?.refresh();
}

/** @param {unknown} error */
async function replaceLostMatch(error) {
  if (!(error instanceof ApiError && error.code === "unknown_game")) throw error;
  seat = null;
  Seat.forget();
  await chooseRuleset();
  toast(t().matchLost);
}

async function chooseRuleset() {
  rulesets = await api("/forest/rulesets");
  stopWatching();
}

/** @param {{seed?: string, ruleset?: string}} request */
async function start(request) {
  seat = await Seat.start(request);
  rulesets = null;
  eventsSeen = 0;
}

async function enter() {
  const { seed, ruleset } = Object.fromEntries(new URLSearchParams(location.search));
  if (seed || ruleset) {
    // Otherwise a reload would start the match over.
    history.replaceState(null, "", location.pathname);
    return start({ seed: seed || undefined, ruleset: ruleset || undefined });
  }
  seat = await Seat.resume();
  if (seat) eventsSeen = seat.view.events.findLastIndex(({ data }) => data.type === "turn_began");
  else await chooseRuleset();
}

/** @param {Command} offer */
function act(offer) {
  exchange(async () => {
    if (!seat) return;
    const { events } = seat.view;
    const taught = lessonShown(seat.view);
    await carryOut(seat, offer);
    eventsSeen = events.length;
    markLearned(`forest.${offer.do}`);
    if (taught?.byReading) markLearned(`forest.${taught.id}`);
    playCues(seat.view.events.slice(eventsSeen).map(({ data }) => data));
  });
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
  rulesets = null;
  draw();
}

function draw() {
  const switchSound = () => {
    toggleSound();
    draw();
  };
  const bar = topBar(
    t().title,
    button(soundIsOn() ? "🔊" : "🔇", switchSound, {
      kind: "quiet",
      "aria-label": t().sound,
      "aria-pressed": soundIsOn(),
      "data-key": "sound",
    }),
    button("?", showHelp, { kind: "quiet", "aria-label": t().help, "data-key": "help" }),
    !rulesets &&
      button(t().newMatch, () => exchange(chooseRuleset), { kind: "quiet", "data-key": "new" }),
  );
  const gearScroll = document.querySelector(".gear")?.scrollTop ?? 0;
  render(app, bar, screen());
  document.querySelector(".gear")?.scrollTo(0, gearScroll);
}

function screen() {
  if (rulesets) {
    /** @param {string} ruleset */
    const begin = (ruleset) => exchange(() => start({ ruleset }));
    return startScreen(rulesets, begin, seat && !seat.view.over ? resume : null);
  }
  if (!seat) return h("p", { class: "retry" }, button(t().retry, () => exchange(enter)));
  if (watcher) {
    watcher.draw();
    return watcher.element;
  }
  const { view } = seat;
  const scene = { view, news: view.events.slice(eventsSeen), offers: offersIn(view), act };
  const playAgain = () => exchange(() => start({ ruleset: view.ruleset }));
  return matchScreen(scene, { playAgain, watch });
}

onLanguageChange(draw);
document.addEventListener("keydown", pressKey);
exchange(enter);
