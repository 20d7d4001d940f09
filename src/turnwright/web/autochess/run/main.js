// The run: which screen is on show, and the way from each to the next.

import { api, isGone } from "../../shell/api.js";
import { gameName } from "../../shell/brand.js";
import { whileBusy } from "../../shell/busy.js";
import { byId } from "../../shell/dom.js";
import { isLearned } from "../../shell/hints.js";
import { onLanguageChange } from "../../shell/i18n.js";
import { recall, remember } from "../../shell/storage.js";
import { hideError, showError, toast } from "../../shell/ui.js";
import { Challenges } from "../challenge/flow.js";
import { linkedChallenge } from "../challenge/links.js";
import { LESSON, lessonScreen } from "../lesson/lesson.js";
import { t as lessonWords } from "../lesson/strings.js";
import { whenLoaded } from "../parts/catalog.js";
import { barButton, drawFrame } from "../parts/frame.js";
import { campScreen } from "./camp.js";
import { t } from "./cover-strings.js";
import { startScreen } from "./covers.js";
import { dailyRun, noteDailyRun } from "./daily.js";
import { watchDay } from "./days.js";
import { endingScreen } from "./ending.js";
import { Session } from "./session.js";

/** @import { Cover } from "./covers.js" */
/** @import { Command, RunView } from "./types.js" */
/**
 * @typedef {{element: HTMLElement, draw: () => void, start?: () => void, stop?: () => void,
 *   onKey?: (event: KeyboardEvent) => unknown, cover?: boolean, back?: () => unknown,
 *   title?: () => string | null}} Screen
 *   A `cover` leads everywhere itself. `back` is the way out of a detour.
 */

// It names the run, so that a reload finds the lesson again and a linked run has none.
const LESSON_DUE = "autochess.lesson_due";

const app = byId("app");
/** @type {Screen | undefined} */
let screen;
/** @type {Session | null} */
let session = null;
/** @type {Cover} */
let cover;
const challenges = new Challenges({ show, attempt, leave: showStart, enter });

function draw() {
  const wayOut = screen?.back ? barButton("✕", t().back, screen.back, "leave") : barButton("☰", t().menu, openMenu, "menu");
  drawFrame(app, screen?.title?.() ?? gameName("autochess"), !screen?.cover && wayOut, screen?.element);
  screen?.draw();
}

/** @param {Screen} next */
function show(next) {
  screen?.stop?.();
  screen = next;
  draw();
  next.start?.();
}

/**
 * Tells whether the work went through.
 * @param {() => Promise<unknown>} work
 */
async function attempt(work) {
  try {
    return (await whileBusy(app, () => work().then(() => true))) ?? false;
  } catch (error) {
    showError(error);
    if (isGone(error)) {
      session = null;
      showStart();
    }
    return false;
  }
}

function showStart() {
  const daily = () => dailyRun(cover.run, { attempt, start, resume: (ticket) => Session.take(ticket).then(enter) });
  show(startScreen(cover, session, { begin, resume, learn, rewatch, daily, invite: (text) => challenges.invite(text, session) }));
}

/** The menu is about the browser's latest run, which another tab may have begun. */
function openMenu() {
  if (!session?.isSuperseded) return showStart();
  attempt(async () => {
    session = await Session.resume(session);
    showStart();
  });
}

function resume() {
  attempt(async () => {
    session = await Session.resume(session);
    await goOn();
  });
}

const onward = () => attempt(goOn);

function learn() {
  attempt(async () => {
    const catalog = await api("GET /autochess/cards");
    const lesson = await lessonScreen(catalog, { show, attempt, leave: showStart, beforeRun: false });
    if (lesson) show(lesson);
    else toast(lessonWords().none);
  });
}

/**
 * Null unless the lesson comes before this run's first day.
 * @param {Session} run
 */
async function dueLesson(run) {
  if (isLearned(LESSON) || run.view.version > 0 || recall(LESSON_DUE) !== run.ticket.id) return null;
  // The run goes on without it.
  return lessonScreen(await run.catalog(), { show, attempt, leave: onward, beforeRun: true }).catch(showError);
}

/**
 * @param {string} difficulty
 * @param {string | null} [seed]
 */
function begin(difficulty, seed = new URLSearchParams(location.search).get("seed")) {
  attempt(() => start(difficulty, seed));
}

/** @type {(difficulty: string, seed: string | null) => ReturnType<typeof enter>} */
const start = async (difficulty, seed) => enter(await Session.start(difficulty, seed));

/** @param {Session} run one that the player has just chosen */
async function enter(run) {
  session = run;
  history.replaceState(null, "", location.pathname);
  remember(LESSON_DUE, run.ticket.id);
  await goOn();
  return run.ticket;
}

/** Shows whatever the run has come to. `isBack` is true after a detour. */
async function goOn(isBack = false) {
  if (!session) return showStart();
  const [run, day] = [session, session.unwatchedDay];
  if (day !== null) return watchDay(run, day, { show, attempt, leave: onward });
  const catalog = await run.catalog();
  if (run.isSuperseded) toast(t().superseded);
  if (run.view.over) {
    noteDailyRun(run);
    const ending = () => show(endingScreen(catalog.run, run, { begin, rewatch, challenges, compare: () => attempt(compare) }));
    const compare = () => challenges.compare(run, ending);
    return run.view.challenger && !isBack ? compare() : ending();
  }
  const lesson = await dueLesson(run);
  show(lesson ?? campScreen(catalog, run, (command, prelude) => attempt(() => send(run, command, prelude))));
}

/** @param {number} day */
function rewatch(day) {
  attempt(async () => session && watchDay(session, day, { show, attempt, leave: () => attempt(() => goOn(true)) }));
}

/**
 * @param {Session} run
 * @param {Command} command
 * @param {(coming: RunView) => Promise<void>} prelude
 */
async function send(run, command, prelude) {
  hideError();
  try {
    await run.send(command, prelude);
  } finally {
    // Even a refusal can bring news: another tab may have fought.
    if (run.unwatchedDay !== null) await goOn();
  }
}

whenLoaded(app, () => api("GET /autochess/cover"), async (loaded) => {
  cover = loaded;
  onLanguageChange(draw);
  addEventListener("hashchange", () => location.reload());
  addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) screen?.onKey?.(event);
  });
  const challenge = linkedChallenge();
  await attempt(async () => {
    const linked = await Session.fromLink();
    session = linked ?? (await Session.resume(null));
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (challenge === null && (linked || arrival?.type === "reload")) await goOn();
  });
  if (challenge !== null) await attempt(() => challenges.followLink(challenge, session));
  if (!screen) showStart();
});
