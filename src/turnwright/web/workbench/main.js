// The workbench page. The address's fragment says which entry is open.

import { api, ApiError } from "../shell/api.js";
import { isBusy, whileBusy } from "../shell/busy.js";
import { byId, h, lasting, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { button, showError, topBar } from "../shell/ui.js";
import { compareBalance, create, saveDraft, tryOut } from "./actions.js";
import { catalog, drawFound, listed, sectionsOf } from "./catalog.js";
import { askGames } from "./dialogs.js";
import { entryForm, markFaults, uses, verdict } from "./editor.js";
import { FIXED_SECTIONS, heading, resets } from "./heading.js";
import { historyActions } from "./history.js";
import { isForTheShop } from "./layout.js";
import { isManifestChanged, isManifestOpen, isManifestWanted, loadManifest, manifestPage } from "./manifest.js";
import { notices } from "./notices.js";
import { takeDroppedPictures } from "./picture-field.js";
import { play } from "./play.js";
import { publishButton } from "./publishing.js";
import { check, editableGames, entryAt, load, store } from "./store.js";
import { t } from "./strings.js";
import { tuningAction } from "./tuning.js";
import { welcome } from "./welcome.js";

/** @import { Place } from "./types.js" */

const CHECK_MS = 250;
const POLL_MS = 2000;

const app = byId("app");
const toolbar = lasting(h("div", { class: "buttons toolbar" }));
const noticeBoard = lasting(h("div", { class: "notices", role: "status" }));
const header = lasting(h("header", { class: "buttons" }));
const findings = lasting(h("div", { class: "findings", tabindex: 0, "aria-live": "polite" }));
const comparison = lasting(h("div", { class: "comparison" }));
let timer = 0;

/** @returns {Place} with an empty id if no entry is open */
function place() {
  const [asked, part, id] = location.hash.slice(1).split("/");
  const game = editableGames().find((each) => each === asked) ?? editableGames()[0];
  const section = sectionsOf(game).includes(part) ? part : sectionsOf(game)[0];
  const ids = Object.keys(listed(game)[section] ?? {});
  return { game, section, id: ids.find((known) => encodeURIComponent(known) === id) ?? "" };
}

function draw() {
  const at = place();
  const entry = at.id && [h("section", { class: "panel entry" }, header, entryForm(at, edited)), h("aside", {}, findings, comparison, uses(at))];
  const body = isManifestOpen() ? manifestPage(drawState) : entry || welcome(() => run(load));
  const list = catalog(at, !FIXED_SECTIONS.includes(at.section) && (() => create(at.game, at.section)));
  render(app, topBar(t().title, publishButton(edited)), toolbar, noticeBoard, h("main", { class: [(at.id || isManifestOpen()) && "open"], "data-key": "main" }, list, body));
  drawState();
}

/** Redraws all that depends on the draft, but not the form, where someone may be typing. */
function drawState() {
  const at = place();
  const busy = isBusy(app);
  const count = store.changes.length + Number(isManifestChanged());
  const triable = ["pieces", "behaviors"].includes(at.section) && entryAt(at) !== null;
  const forTheShop = triable && at.section === "behaviors" && isForTheShop(store.schemas.autochess.behaviors, entryAt(at));
  const balance = () => askGames((games) => run(() => compareBalance(place().game, games)));
  /** @type {ReturnType<typeof historyActions>} */
  const actions = [
    { key: "save", label: count ? `${t().save} (${count})` : t().save, act: () => run(saveDraft), able: count > 0 },
    ...historyActions(run),
    at.section in t().play
      ? { key: "try", label: t().play[at.section], act: () => run(() => play(place())), able: entryAt(at) !== null }
      : { key: "try", label: t().tryIt, act: () => run(() => tryOut(place())), able: triable && !forTheShop, title: forTheShop ? t().onlyInARun : undefined },
    { key: "balance", label: t().balance, act: balance, able: true },
    tuningAction(() => place().game, edited),
  ];
  const buttons = actions.map(({ key, label, act, able, title }) => {
    const kind = key === "save" ? "primary" : undefined;
    return button(label, () => isBusy(app) || act(), { kind, title, disabled: !able, "aria-disabled": busy || null, "data-key": key });
  });
  render(toolbar, buttons);
  render(noticeBoard, notices(() => run(load), redraw));
  if (!at.id) return;
  render(header, heading(at, redraw));
  render(comparison, resets(at, redraw));
  render(findings, ...verdict(at));
  markFaults(app, at);
}

async function followManifest() {
  if (isManifestWanted()) await loadManifest().then(draw, showError);
}

function redraw() {
  draw();
  edited();
}

function edited() {
  drawState();
  clearTimeout(timer);
  // Only an open entry shows the verdict.
  timer = setTimeout(() => (place().id ? check().then(refresh, showError) : refresh()), CHECK_MS);
}

function refresh() {
  drawState();
  drawFound(place());
}

/** Does one thing at a time with the server. @param {() => Promise<unknown>} task */
async function run(task) {
  const done = await whileBusy(app, async () => {
    drawState();
    await task().catch(showError);
    return true;
  });
  if (done) edited();
}

async function watchFiles() {
  const before = store.status;
  // A server that is away is reported by the next thing that the designer does.
  const status = isBusy(app) || document.hidden ? before : await api("GET /workbench").catch(() => before);
  if (!isBusy(app) && before === store.status) {
    store.status = status;
    if (status.stamp !== store.stamp && !store.changes.length) await run(load);
    else drawState();
  }
  setTimeout(watchFiles, POLL_MS);
}

try {
  await load();
  store.onLoad = () => {
    draw();
    followManifest();
  };
  store.onCards = refresh;
  store.onPictures = draw;
  takeDroppedPictures();
  onLanguageChange(draw);
  addEventListener("hashchange", () => {
    redraw();
    scrollTo(0, 0);
    if (isManifestOpen()) followManifest();
  });
  redraw();
  followManifest();
  setTimeout(watchFiles, POLL_MS);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const refuse = () => render(app, topBar(t().title), h("p", { class: "panel", role: "alert" }, say(error.text)));
  onLanguageChange(refuse);
  refuse();
}
