// The workbench page. The address's fragment says which entry is open.

import { api, ApiError } from "../shell/api.js";
import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { button, panel, showError, toast, topBar } from "../shell/ui.js";
import { compareBalance, create, saveDraft, tryOut } from "./actions.js";
import { addressOf, catalog, drawFound, listed, sectionsOf } from "./catalog.js";
import { nameOf } from "./choices.js";
import { askGames } from "./dialogs.js";
import { entryForm, markFaults, uses, verdict } from "./editor.js";
import { sheetsPanel } from "./sheets.js";
import { acceptFiles, changeAt, check, edit, load, store, undo } from "./store.js";
import { t } from "./strings.js";

/** @import { Place } from "./store.js" */

const CHECK_MS = 250;
const POLL_MS = 2000;
const FIXED_SECTIONS = ["verbs", "economy"];

const toolbar = h("div", { class: "buttons toolbar" });
const notices = h("div", { class: "notices", role: "status" });
const heading = h("header", { class: "buttons" });
const findings = h("div", { class: "findings", "aria-live": "polite" });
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
  // Its buttons act on one entry, so they must not pass for another's twins.
  render(heading);
  const scrolled = document.querySelector(".catalog .found")?.scrollTop ?? 0;
  const body = at.id
    ? [h("section", { class: "panel entry" }, heading, entryForm(at, edited)), h("aside", {}, findings, uses(at))]
    : welcome();
  const list = catalog(at, !FIXED_SECTIONS.includes(at.section) && (() => create(at.game, at.section)));
  render(byId("app"), topBar(t().title), toolbar, notices, h("main", { class: [at.id && "open"] }, list, body));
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
  return h("div", { class: "welcome" }, guide, sheetsPanel(() => run(reload)));
}

/** Redraws all that depends on the draft, but not the form, where someone may be typing. */
function drawState() {
  const at = place();
  const count = store.changes.length;
  const triable = at.id && ["pieces", "behaviors"].includes(at.section);
  const undoSave = () => undo().then(() => toast(t().undone));
  /** @type {(key: string, label: string, act: () => unknown, able: boolean, kind?: "primary") => HTMLElement} */
  const action = (key, label, act, able, kind) =>
    button(label, () => busy || act(), { kind, disabled: !able, "aria-disabled": busy || null, "data-key": key });
  update(
    toolbar,
    action("save", count ? `${t().save} (${count})` : t().save, () => run(saveDraft), count > 0, "primary"),
    action("undo", t().undo, () => run(undoSave), store.status.can_undo),
    action("try", t().tryIt, () => run(() => tryOut(place())), Boolean(triable)),
    action("balance", t().balance, () => askGames((games) => run(() => compareBalance(place().game, games))), true),
  );
  const { faults, stamp } = store.status;
  const outdated = stamp !== store.stamp && count > 0;
  update(
    notices,
    outdated && h("div", { class: "panel buttons" }, h("p", {}, t().changedOnDisk), button(t().reload, () => run(reload))),
    faults.length > 0 &&
      panel(t().broken, h("ul", { class: "faults" }, faults.map((fault) => h("li", {}, h("strong", {}, fault.place), h("p", {}, say(fault.text)))))),
  );
  if (!at.id) return;
  drawHeading(at);
  update(findings, ...verdict(at));
  markFaults(byId("app"), at);
}

/** Replacing a button by its twin would lose a click on it. @param {Element} parent @param {...import("../shell/dom.js").Child} children */
function update(parent, ...children) {
  const fresh = /** @type {Element} */ (parent.cloneNode());
  render(fresh, ...children);
  if (!fresh.isEqualNode(parent)) render(parent, [...fresh.childNodes]);
}

/** @param {Place} at */
function drawHeading(at) {
  const entry = listed(at.game)[at.section][at.id];
  const replace = (/** @type {null | undefined} */ next) => () => {
    edit(at, next);
    draw();
    edited();
  };
  const free = !FIXED_SECTIONS.includes(at.section) && changeAt(at)?.entry !== null;
  update(
    heading,
    h("a", { class: "button quiet", href: addressOf({ ...at, id: "" }), "aria-label": t().catalog }, "‹"),
    h("h2", {}, entry.icon, " ", nameOf(at.id, entry), " ", h("small", { class: "muted" }, at.id)),
    h(
      "div",
      {},
      changeAt(at) && button(t().revert, replace(undefined), { kind: "quiet" }),
      free && button(t().duplicate, () => create(at.game, at.section, at.id), { kind: "quiet" }),
      free && button(t().remove, replace(null), { kind: "quiet" }),
    ),
  );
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

async function reload() {
  await load();
  acceptFiles();
}

/** Does one thing at a time with the server. @param {() => Promise<unknown>} task */
async function run(task) {
  if (busy) return;
  busy = true;
  drawState();
  await task().catch(showError).finally(() => (busy = false));
  draw();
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
  onLanguageChange(draw);
  addEventListener("hashchange", () => {
    draw();
    edited();
    scrollTo(0, 0);
  });
  draw();
  edited();
  setTimeout(watchFiles, POLL_MS);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const refuse = () => render(byId("app"), topBar(t().title), h("p", { class: "panel", role: "alert" }, say(error.text)));
  onLanguageChange(refuse);
  refuse();
}
