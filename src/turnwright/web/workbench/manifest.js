// The page for pack.yaml. Its draft is its own, since it belongs to neither game.

import { pageAddress } from "../shell/addresses.js";
import { api, ApiError } from "../shell/api.js";
import { h, lasting, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { bare } from "../shell/maps.js";
import { recall, remember } from "../shell/storage.js";
import { panel, showError } from "../shell/ui.js";
import { choice } from "./controls.js";
import { isMapping, merge, same } from "./fields.js";
import { field } from "./form.js";
import { manifestControl } from "./manifest-controls.js";
import { memberOf, resolve } from "./schema.js";
import { store } from "./store.js";
import { t } from "./strings.js";
import { keyName } from "./words.js";

/** @import { Models } from "../shell/routes.js" */

const ADDRESS = "#pack";
const CHECK_MS = 250;
const SHOWN = ["title", "tagline", "cover", "colours", "credits", "games", "name", "version"];

const sheet = lasting(h("div"));
const header = lasting(h("header", { class: "buttons" }));
const findings = lasting(h("div", { class: "findings", "aria-live": "polite" }));
/** @type {Models["ManifestView"] | null} */
let saved = null;
/** @type {Record<string, any>} */
let draft = {};
/** @type {Models["ManifestVerdict"]} */
let verdict = { faults: [], warnings: [] };
/** The draft that `verdict` is about. @type {unknown} */
let checked = null;
let timer = 0;

const keptKey = () => `workbench.manifest.${store.status.folder}`;

/** Reads the file, and lays the draft over it. */
export async function loadManifest() {
  const view = await api("GET /workbench/manifest");
  const kept = saved ? { base: saved.entry, entry: draft } : recall(keptKey());
  const isSound = isMapping(kept) && isMapping(kept.base) && isMapping(kept.entry);
  saved = view;
  hold(isSound ? merge(kept.base, kept.entry, view.entry).entry : view.entry);
}

export function isManifestChanged() {
  return !!saved && !same(saved.entry, draft);
}

export function isManifestOpen() {
  return location.hash === ADDRESS;
}

/** Whether there is anything to read it for. */
export function isManifestWanted() {
  return isManifestOpen() || !!recall(keptKey());
}

export function manifestLink() {
  const mark = isManifestChanged() && h("small", { class: "mark" }, t().unsaved);
  return h("a", { href: ADDRESS, "aria-current": isManifestOpen(), "data-key": ADDRESS }, `🎨 ${t().manifest.title}`, mark);
}

/** Says whether it is saved. If not, its page opens and shows why. */
export async function saveManifest() {
  if (!saved || !isManifestChanged()) return true;
  const sent = draft;
  const faults = await api("POST /workbench/manifest", { body: { base: saved.entry, entry: sent } }).catch(async (error) => {
    if (error instanceof ApiError && error.code === "manifest_changed") await loadManifest();
    throw error;
  });
  if (faults.length) {
    [checked, verdict] = [sent, { faults, warnings: [] }];
    location.hash = ADDRESS;
    drawFindings();
    return false;
  }
  // What was typed meanwhile stays in the draft.
  saved.entry = sent;
  remember(keptKey(), null);
  await loadManifest();
  return true;
}

/** @param {Record<string, any>} entry */
function hold(entry) {
  draft = bare(structuredClone(entry));
  if (isManifestChanged()) remember(keptKey(), { base: saved?.entry, entry: draft });
}

function checkSoon() {
  const asked = draft;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    if (same(asked, checked)) return;
    const answer = await api("POST /workbench/manifest/check", { body: { entry: asked } }).catch(showError);
    if (answer && asked === draft && !same(asked, checked)) [checked, verdict] = [asked, answer];
    drawFindings();
  }, CHECK_MS);
}

/** @param {() => void} changed */
export function manifestPage(changed) {
  if (!saved) return null;
  const { form: root, entry, usual_colours } = saved;
  const set = (/** @type {Record<string, any>} */ next) => {
    remember(keptKey(), null);
    hold(next);
    checkSoon();
    drawHeader();
    changed();
  };
  const discard = () => {
    set(entry);
    redraw();
  };
  const drawHeader = () =>
    render(
      header,
      h("a", { class: "button quiet", href: "#", "aria-label": t().catalog }, "‹"),
      h("h2", {}, t().manifest.title, " ", h("small", { class: "muted" }, "pack.yaml")),
      h("div", {}, isManifestChanged() && choice(t().revert, discard, { kind: "quiet" })),
    );
  const redraw = () => {
    const form = { root, entries: {}, section: "", id: "", entry: draft, shown: SHOWN, terms: null, hasTarget: false, addTerm: () => {}, redraw };
    const special = manifestControl(usual_colours, redraw);
    render(sheet, field({ ...form, special }, { schema: root, value: draft, path: [], name: t().manifest.title, set }));
  };
  drawHeader();
  redraw();
  drawFindings();
  checkSoon();
  const about = panel(t().manifest.seen, h("p", {}, t().manifest.about), h("a", { class: "button", href: pageAddress() }, t().manifest.open));
  return [h("section", { class: "panel entry manifest" }, header, sheet), h("aside", {}, findings, about)];
}

function drawFindings() {
  const { faults, warnings } = verdict;
  render(
    findings,
    faults.length > 0 && panel(t().faults, h("ul", { class: "faults" }, faults.map(finding))),
    warnings.length > 0 && panel(t().warnings, h("ul", { class: "faults warnings" }, warnings.map(finding))),
    !faults.length && h("p", { class: "sound" }, isManifestChanged() ? t().sound : t().manifest.allSaved),
  );
  for (const row of sheet.querySelectorAll(":scope > * > [data-path]")) {
    row.classList.toggle("faulty", faults.some(({ path }) => path[0] === row.getAttribute("data-path")));
  }
}

/** A change of base can bring faults in other files. @param {Models["FaultView"]} fault */
function finding({ place, path, text }) {
  const root = saved?.form ?? {};
  let schema = root;
  const names = path.map((key) => {
    const name = typeof key === "number" ? key + 1 : keyName(schema, key);
    schema = resolve(memberOf(schema, key), root);
    return name;
  });
  return h("li", {}, h("strong", {}, path[0] in root.properties ? names.join(" › ") : place), h("p", {}, say(text)));
}
