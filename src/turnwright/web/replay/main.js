// Opens a replay: a chosen or dropped file, or the saved game or lab finding that the address names.

import { pageAddress } from "../shell/addresses.js";
import { api, ApiError } from "../shell/api.js";
import { linkFields } from "../shell/credentials.js";
import { isBusy, whileBusy } from "../shell/busy.js";
import { byId, fillScreen, h, render } from "../shell/dom.js";
import { contentsOf, filePicker } from "../shell/files.js";
import { isPublished } from "../shell/host.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { isOffered } from "../shell/identity.js";
import { button, toast, topBar } from "../shell/ui.js";
import { exportButton, savedReplay } from "./export.js";
import { t } from "./strings.js";

/** @import { Replay, Saved, Screen } from "./types.js" */

// The server would refuse it too, but a browser reports a refusal in mid-upload as a lost line.
const MAX_MIB = 480;

const app = byId("app");
const picker = filePicker(openFile);
/** @type {Screen | null} */
let screen = null;
/** @type {Replay | null} Set when it came from a save, and so is not yet a file. */
let exportable = null;
/** @type {(() => string) | null} */
let trouble = null;
/** @type {HTMLElement | null} The games' sheets share names, so one is in use at a time. */
let sheet = null;

function draw() {
  const replay = exportable;
  const controls = screen && [
    replay && exportButton(async () => replay, true),
    button(t().another, () => picker.click(), { kind: "quiet", "data-key": "another" }),
  ];
  fillScreen(app, screen !== null);
  render(app, topBar(t().title, controls), screen?.element ?? chooser());
  screen?.draw();
}

function chooser() {
  const label = isBusy(app) && !trouble ? t().opening : t().choose;
  return h(
    "main",
    { class: "chooser" },
    h("h2", {}, t().heading),
    h("p", { class: "muted" }, t().invitation),
    button(label, () => picker.click(), { kind: "primary", "data-key": "choose" }),
    trouble && h("p", { class: "fault", role: "alert" }, trouble()),
  );
}

function close() {
  const closing = screen;
  screen = exportable = null;
  sheet?.remove();
  draw();
  try {
    closing?.stop();
  } catch {
    // Stopping redraws, and that may fail again.
  }
}

/** @param {() => string} words */
function complain(words) {
  if (screen) return toast(words(), "error");
  trouble = words;
  draw();
}

/** The page cannot tell a fault of the file's from one of its own. */
function giveUp() {
  close();
  complain(() => t().notShown);
}

/**
 * Loads one game's code alone: a published site may lack the other's.
 * @param {Replay} replay
 * @param {Saved | null} saved
 */
async function screenMaker(replay, saved) {
  if (replay.kind === "forest") return import("./forest.js").then((game) => () => game.screenOf(replay, close));
  return import("./autochess.js").then((game) => () => game.screenOf(replay, saved));
}

/**
 * @param {() => Promise<Replay>} fetchReplay
 * @param {Saved | null} saved
 * @param {boolean} [addressed] whether the address names it, and it is not yet a file
 */
async function open(fetchReplay, saved, addressed = saved !== null) {
  await whileBusy(app, async () => {
    trouble = null;
    if (!screen) draw();
    const replay = await fetchReplay();
    const game = replay.kind === "forest" ? "forest" : "autochess";
    if (isPublished && !isOffered(game)) return complain(() => t().otherGame);
    const makeScreen = await screenMaker(replay, saved);
    close();
    const href = pageAddress(`${game}/${game}.css`);
    await new Promise((done) => {
      sheet = h("link", { rel: "stylesheet", href, onload: done, onerror: done });
      document.head.append(sheet);
    });
    screen = makeScreen();
    exportable = addressed ? replay : null;
    if (!addressed) history.replaceState(null, "", location.pathname);
    draw();
    screen.start();
  }).catch((error) => {
    if (error instanceof ApiError) complain(() => say(error.text));
    else giveUp();
  });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const tooLarge = file.size > MAX_MIB * 2 ** 20;
  const body = !tooLarge && (await contentsOf(file));
  if (body) open(() => api("POST /replays/read", { body }), null);
  else complain(() => (tooLarge ? t().tooLarge(MAX_MIB) : t().unreadable));
}

function openAddressed() {
  const { save, kind, token, lab } = linkFields();
  if (lab) return open(() => api("POST /lab/replays", { body: { code: lab } }), null, true);
  if (!save) return;
  /** @type {Saved} */
  const saved = { id: save, kind: kind === "run" ? "run" : "forest", token: token ?? "" };
  open(() => savedReplay(saved), saved);
}

addEventListener("dragover", (event) => {
  event.preventDefault();
  app.classList.add("dropping");
});
addEventListener("dragleave", () => app.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  app.classList.remove("dropping");
  openFile(event.dataTransfer?.files[0]);
});
// The server checks a file's structure, but not each value that a later frame draws.
addEventListener("error", (event) => event.error && screen && giveUp());
addEventListener("unhandledrejection", () => screen && giveUp());
addEventListener("keydown", (event) => screen?.onKey(event));
addEventListener("hashchange", openAddressed);
onLanguageChange(draw);
document.body.append(picker);
draw();
openAddressed();
