// The run: which screen is on show, and the way from each to the next.

import { isGone } from "../../shell/api.js";
import { whileBusy } from "../../shell/busy.js";
import { byId, h, render } from "../../shell/dom.js";
import { isLearned } from "../../shell/hints.js";
import { onLanguageChange } from "../../shell/i18n.js";
import { recall, remember } from "../../shell/storage.js";
import { button, showError, toast } from "../../shell/ui.js";
import { battlePlayer } from "../battle/player.js";
import { LESSON, lessonScreen } from "../lesson/lesson.js";
import { t as lessonWords } from "../lesson/strings.js";
import { withCatalog } from "../parts/catalog.js";
import { barButton, drawFrame } from "../parts/frame.js";
import { t as common } from "../strings.js";
import { campScreen } from "./camp.js";
import { endingScreen, startScreen } from "./covers.js";
import { questionsAboutDay, Session } from "./session.js";
import { t } from "./strings.js";

/** @import { Catalog } from "../types.js" */
/** @import { Command, RunView } from "./types.js" */
/**
 * @typedef {{element: HTMLElement, draw: () => void, start?: () => void, stop?: () => void,
 *   onKey?: (event: KeyboardEvent) => unknown, cover?: boolean}} Screen
 */

// It names the run, so that a reload finds the lesson again and a linked run has none.
const LESSON_DUE = "autochess.lesson_due";

const app = byId("app");
/** @type {Screen | undefined} */
let screen;
/** @type {Session | null} */
let session = null;
/** @type {Catalog} */
let catalog;

function draw() {
  const menu = !screen?.cover && barButton("☰", t().menu, showStart, "menu");
  drawFrame(app, common().title, menu, screen?.element);
  screen?.draw();
}

/** @param {Screen} next */
function show(next) {
  screen?.stop?.();
  screen = next;
  draw();
  scrollTo(0, 0);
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
  show(startScreen(catalog, session?.view, { begin, resume: () => attempt(goOn), learn }));
}

function learn() {
  attempt(async () => {
    const lesson = await lessonScreen(catalog, { show, attempt, leave: showStart, beforeRun: false });
    if (lesson) show(lesson);
    else toast(lessonWords().none);
  });
}

/**
 * Null unless the lesson comes before this run's first day.
 * @param {Session} run
 */
async function dueLesson({ ticket, view }) {
  if (isLearned(LESSON) || view.version > 0 || recall(LESSON_DUE) !== ticket.id) return null;
  const stage = { show, attempt, leave: () => attempt(goOn), beforeRun: true };
  // The run goes on without it.
  return lessonScreen(catalog, stage).catch(showError);
}

/** @param {string} difficulty */
function begin(difficulty) {
  attempt(async () => {
    session = await Session.start(difficulty, new URLSearchParams(location.search).get("seed"));
    history.replaceState(null, "", location.pathname);
    remember(LESSON_DUE, session.ticket.id);
    await goOn();
  });
}

/** Shows whatever the run has come to. */
async function goOn() {
  if (!session) return showStart();
  const [run, day] = [session, session.unwatchedDay];
  const own = await run.catalog();
  if (day !== null) return watch(run, day, own);
  if (run.view.over) return show(endingScreen(own, run, begin));
  const lesson = await dueLesson(run);
  if (lesson) return show(lesson);
  show(campScreen(own, run, (command, prelude) => attempt(() => send(run, command, prelude))));
}

/**
 * @param {Session} run
 * @param {Command} command
 * @param {(coming: RunView) => Promise<void>} prelude
 */
async function send(run, command, prelude) {
  try {
    await run.send(command, prelude);
  } finally {
    // Even a refusal can bring news: another tab may have fought.
    if (run.unwatchedDay !== null) await goOn();
  }
}

/**
 * @param {Session} run
 * @param {number} day
 * @param {Catalog} own the run's
 */
async function watch(run, day, own) {
  const leave = () => {
    run.markWatched();
    return goOn();
  };
  const result = run.view.results[day - 1];
  const onward = () => [
    h("span", { class: "stakes" }, t().stakes[result](run.view, own.run.wins_needed)),
    button(t().onward, leave, { kind: "primary", "data-key": "onward" }),
  ];
  try {
    show(battlePlayer(await run.record(day), onward, questionsAboutDay(run.ticket, day)));
  } catch (error) {
    // The battle counts even if it cannot be shown.
    await leave();
    if (isGone(error)) throw error;
    toast(t().notShown(t().results[result]), "error");
  }
}

withCatalog(app, async (loaded) => {
  catalog = loaded;
  render(app);
  onLanguageChange(draw);
  addEventListener("hashchange", () => location.reload());
  addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) screen?.onKey?.(event);
  });
  await attempt(async () => {
    const linked = await Session.fromLink();
    session = linked ?? (await Session.resume());
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (linked || arrival?.type === "reload") await goOn();
  });
  if (!screen) showStart();
});
