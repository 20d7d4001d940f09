// The lab page: starts a job, follows it, and shows the last report.

import { pageAddress } from "../shell/addresses.js";
import { api, ApiError, unreachable } from "../shell/api.js";
import { byId, h, lasting, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { untilAnswered } from "../shell/retry.js";
import { button, topBar } from "../shell/ui.js";
import { offerChoices, order, orderFields } from "./order.js";
import { drawReport } from "./report.js";
import { t } from "./strings.js";

/** @import { Models } from "../shell/routes.js" */

const POLL_MS = 400;
const IDLE_POLL_MS = 2000;

const article = lasting(h("article", { class: "report" }));
/** @type {Models["LabStatus"]} */
let job = { state: "idle", kind: null, done: 0, total: 0, error: null, reports: 0, outdated: false };
/** @type {import("./report.js").Report | null} */
let report = null;
/** @type {ApiError | null} Of what the user last asked for. */
let refusal = null;
/** @type {ApiError | null} Of the last look at the job. */
let outage = null;
/** @type {Models["LabCore"] | null} */
let build = null;
let timer = 0;
let requests = 0;

function draw() {
  if (isShutOut()) return render(byId("app"), topBar(t().title), h("main", {}, h("p", { class: "panel", role: "alert" }, outage && say(outage.text))));
  article.ariaBusy = String(job.state === "running");
  const form = h("form", { class: "panel order", onsubmit: start }, orderFields(draw), actions());
  render(byId("app"), topBar(t().title), h("main", {}, form, notice(), age(), article));
}

function isShutOut() {
  return outage?.code === "owner_only";
}

function age() {
  const marks = report ? [job.state !== "done" && t().earlier, job.outdated && t().outdated] : [];
  return h("p", { class: "panel outdated", role: "status" }, marks.filter(Boolean).join(" ") || null);
}

function notice() {
  return h(
    "aside",
    { class: "panel slow-core" },
    build?.core === "python" && [h("p", {}, t().pureCore), h("code", {}, build.install), h("p", {}, t().thenRestart)],
  );
}

function actions() {
  const complaint = refusal?.text ?? outage?.text ?? job.error;
  const running = job.state === "running";
  const value = job.total ? job.done / job.total : null;
  return h(
    "div",
    { class: "actions" },
    running
      ? button(t().cancel, () => send(() => api("DELETE /lab/job")), { "data-key": "go" })
      : h("button", { class: "button primary", type: "submit", "data-key": "go" }, t().run),
    running && [h("progress", { value, "aria-label": t().running }), h("span", { class: "muted" }, t().running)],
    job.state === "cancelled" && !complaint && h("span", { class: "muted", role: "status" }, t().cancelled),
    complaint && h("p", { class: "fault", role: "alert" }, say(complaint)),
  );
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  send(async () => api("POST /lab/job", { body: await order() }));
}

/** It takes a phone seconds to read, so the form does not wait for it. */
async function loadPlotly() {
  if ("Plotly" in window) return;
  await new Promise((onload, fail) => {
    document.head.append(h("script", { src: pageAddress("lab/plotly.min.js"), onload, onerror: () => fail(unreachable()) }));
  });
}

/** @param {() => Promise<Models["LabStatus"]>} request */
function send(request) {
  refusal = null;
  return follow(request, (error) => (refusal = error));
}

function look() {
  return follow(() => api("GET /lab/job"), (error) => (outage = error));
}

/**
 * @param {() => Promise<Models["LabStatus"]>} request
 * @param {(error: ApiError) => unknown} onError
 */
async function follow(request, onError) {
  clearTimeout(timer);
  const mine = ++requests;
  try {
    const news = await request();
    const fresh = news.reports > 0 && news.reports !== job.reports && (await api("GET /lab/report"));
    if (fresh) await loadPlotly();
    if (mine !== requests) return;
    job = news;
    outage = null;
    if (refusal?.code === "lab_busy" && job.state !== "running") refusal = null;
    if (fresh) drawReport(article, (report = fresh));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    onError(error);
    if (error.code === "lab_busy") job.state = "running";
  }
  draw();
  // The pack may be saved, or a job started, in another window.
  if (mine === requests && !isShutOut()) timer = setTimeout(look, job.state === "running" ? POLL_MS : IDLE_POLL_MS);
}

function loadChoices() {
  return Promise.all([api("GET /lab/recipes"), api("GET /lab/forest"), api("GET /lab/changed"), api("GET /lab/core")]);
}

onLanguageChange(draw);
onLanguageChange(() => report && drawReport(article, report));
draw();
look();
try {
  const [recipes, forest, changed, core] = await untilAnswered(loadChoices);
  build = core;
  offerChoices(recipes, forest, changed);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  refusal = error;
}
draw();
