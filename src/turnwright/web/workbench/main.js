// The workbench page. The address's fragment says which entry is open.

import { api, ApiError } from "../shell/api.js";
import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { button, panel, showError, topBar } from "../shell/ui.js";
import { compareBalance, create, saveDraft, tryOut } from "./actions.js";
import { catalog, drawFound, listed, sectionsOf } from "./catalog.js";
import { askGames } from "./dialogs.js";
import { entryForm, markFaults, uses, verdict } from "./editor.js";
import { FIXED_SECTIONS, heading, resets } from "./heading.js";
import { historyActions } from "./history.js";
import { notices } from "./notices.js";
import { sheetsPanel } from "./sheets.js";
import { check, entryAt, load, store } from "./store.js";
import { t } from "./strings.js";

/** @import { Place } from "./types.js" */

const CHECK_MS = 250;
const POLL_MS = 2000;

const toolbar = h("div", { class: "buttons toolbar" });
const noticeBoard = h("div", { class: "notices", role: "status" });
const header = h("header", { class: "buttons" });
const findings = h("div", { class: "findings", "aria-live": "polite" });
const comparison = h("div", { class: "comparison" });
let timer = 0;
let busy = false;

/** @returns {Place} with an empty id if no entry is open */
function place() {
  const [asked, part, id] = location.hash.slice(1).split("/");
  const game = asked === "forest" ? asked : "autochess";
  const section = sectionsOf(game).includes(part) ? part : sectionsOf(game)[0];
  const ids = Object.keys(listed(game)[section] ?? {});
  return { game, section, id: ids.find((known) => encodeURIComponent(known) === id) ?? "" };
}

function draw() {
  const at = place();
  // Their buttons act on one entry, so they must not pass for another's twins.
  render(header);
  render(comparison);
  const scrolled = document.querySelector(".catalog .found")?.scrollTop ?? 0;
  const body = at.id
    ? [h("section", { class: "panel entry" }, header, entryForm(at, edited)), h("aside", {}, findings, comparison, uses(at))]
    : welcome();
  const list = catalog(at, !FIXED_SECTIONS.includes(at.section) && (() => create(at.game, at.section)));
  render(byId("app"), topBar(t().title), toolbar, noticeBoard, h("main", { class: [at.id && "open"] }, list, body));
  list.querySelector(".found")?.scrollTo(0, scrolled);
  drawState();
}

function welcome() {
  const guide = panel(
    t().welcome,
    h("ol", { class: "guide" }, t().guide.map((line) => h("li", {}, line))),
    h(
      "div",
      { class: "buttons" },
      button(t().newRecipe, () => create("autochess", "behaviors"), { kind: "primary" }),
      button(t().newPiece, () => create("autochess", "pieces")),
    ),
    h("p", { class: "muted" }, t().folder(store.status.folder)),
  );
  return h("div", { class: "welcome" }, guide, sheetsPanel(() => run(load)));
}

/** Redraws all that depends on the draft, but not the form, where someone may be typing. */
function drawState() {
  const at = place();
  const count = store.changes.length;
  const triable = ["pieces", "behaviors"].includes(at.section) && entryAt(at) !== null;
  const balance = () => askGames((games) => run(() => compareBalance(place().game, games)));
  /** @type {ReturnType<typeof historyActions>} */
  const actions = [
    { key: "save", label: count ? `${t().save} (${count})` : t().save, act: () => run(saveDraft), able: count > 0 },
    ...historyActions(run),
    { key: "try", label: t().tryIt, act: () => run(() => tryOut(place())), able: triable },
    { key: "balance", label: t().balance, act: balance, able: true },
  ];
  const buttons = actions.map(({ key, label, act, able, title }) => {
    const kind = key === "save" ? "primary" : undefined;
    return button(label, () => busy || act(), { kind, title, disabled: !able, "aria-disabled": busy || null, "data-key": key });
  });
  update(toolbar, buttons);
  update(noticeBoard, notices(() => run(load), redraw));
  if (!at.id) return;
  update(header, heading(at, redraw));
  update(comparison, resets(at, redraw));
  update(findings, ...verdict(at));
  markFaults(byId("app"), at);
}

/** Replacing a button by its twin would lose a click on it. @param {Element} parent @param {...import("../shell/dom.js").Child} children */
function update(parent, ...children) {
  const fresh = /** @type {Element} */ (parent.cloneNode());
  render(fresh, ...children);
  if (!fresh.isEqualNode(parent)) render(parent, [...fresh.childNodes]);
}

function redraw() {
  draw();
  edited();
}

function edited() {
  drawState();
  clearTimeout(timer);
  const refresh = () => {
    drawState();
    drawFound(place());
  };
  timer = setTimeout(() => check().then(refresh, showError), CHECK_MS);
}

/** Does one thing at a time with the server. @param {() => Promise<unknown>} task */
async function run(task) {
  if (busy) return;
  busy = true;
  drawState();
  await task().catch(showError).finally(() => (busy = false));
  edited();
}

async function watchFiles() {
  const before = store.status;
  // A server that is away is reported by the next thing that the designer does.
  const status = busy || document.hidden ? before : await api("/workbench").catch(() => before);
  if (!busy && before === store.status) {
    store.status = status;
    if (status.stamp !== store.stamp && !store.changes.length) await run(load);
    else drawState();
  }
  setTimeout(watchFiles, POLL_MS);
}

try {
  await load();
  store.onLoad = draw;
  onLanguageChange(draw);
  addEventListener("hashchange", () => {
    redraw();
    scrollTo(0, 0);
  });
  redraw();
  setTimeout(watchFiles, POLL_MS);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const refuse = () => render(byId("app"), topBar(t().title), h("p", { class: "panel", role: "alert" }, say(error.text)));
  onLanguageChange(refuse);
  refuse();
}
