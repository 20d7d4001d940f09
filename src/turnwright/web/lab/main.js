// The lab page: starts a job, follows it, and shows the last report.

import { api, ApiError, unreachable } from "../shell/api.js";
import { byId, h, lasting, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { button, topBar } from "../shell/ui.js";
import { offerChoices, order, orderFields } from "./order.js";
import { drawReport } from "./report.js";
import { t } from "./strings.js";

/** @import { Models } from "../shell/routes.js" */

const POLL_MS = 400;

const article = lasting(h("article", { class: "report" }));
/** @type {Models["LabStatus"]} */
let job = { state: "idle", done: 0, total: 0, error: null, reports: 0 };
/** @type {import("./report.js").Report | null} */
let report = null;
/** @type {(() => string) | null} */
let trouble = null;
/** @type {Models["LabCore"] | null} */
let build = null;
let timer = 0;
let requests = 0;

function draw() {
  article.ariaBusy = String(job.state === "running");
  const form = h("form", { class: "panel order", onsubmit: start }, orderFields(draw), actions());
  render(byId("app"), topBar(t().title), h("main", {}, form, notice(), article));
}

function notice() {
  return h(
    "aside",
    { class: "panel slow-core" },
    build?.core === "python" && [h("p", {}, t().pureCore), h("code", {}, build.install), h("p", {}, t().thenRestart)],
  );
}

function actions() {
  const complaint = trouble?.() ?? (job.error && say(job.error));
  const running = job.state === "running";
  const value = job.total ? job.done / job.total : null;
  return h(
    "div",
    { class: "actions" },
    running
      ? button(t().cancel, () => ask(() => api("DELETE /lab/job")), { "data-key": "go" })
      : h("button", { class: "button primary", type: "submit", "data-key": "go" }, t().run),
    running && [h("progress", { value, "aria-label": t().running }), h("span", { class: "muted" }, t().running)],
    running && report && h("p", { class: "muted outdated" }, t().outdated),
    job.state === "cancelled" && !complaint && h("span", { class: "muted", role: "status" }, t().cancelled),
    complaint && h("p", { class: "fault", role: "alert" }, complaint),
  );
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  const body = order();
  if (body) return ask(() => api("POST /lab/job", { body }));
  trouble = () => t().badValues;
  draw();
}

/** It takes a phone seconds to read, so the form does not wait for it. */
async function loadPlotly() {
  if ("Plotly" in window) return;
  await new Promise((onload, fail) => {
    document.head.append(h("script", { src: "/lab/plotly.min.js", onload, onerror: () => fail(unreachable()) }));
  });
}

/** @param {() => Promise<Models["LabStatus"]>} [request] by default, only how the job stands */
async function ask(request = () => api("GET /lab/job")) {
  clearTimeout(timer);
  const mine = ++requests;
  try {
    const news = await request();
    const fresh = news.reports > job.reports && (await api("GET /lab/report"));
    if (fresh) await loadPlotly();
    if (mine !== requests) return;
    job = news;
    trouble = null;
    if (fresh) drawReport(article, (report = fresh));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    trouble = () => say(error.text);
    if (error.code === "lab_busy") job.state = "running";
  }
  draw();
  if (mine === requests && job.state === "running") timer = setTimeout(ask, POLL_MS);
}

onLanguageChange(draw);
onLanguageChange(() => report && drawReport(article, report));
draw();
await ask();
if (!trouble) {
  const [recipes, forest, core] = await Promise.all([api("GET /lab/recipes"), api("GET /lab/forest"), api("GET /lab/core")]);
  build = core;
  offerChoices(recipes, forest);
  draw();
}
