// The lab page: starts a job, follows it, and shows the last report.

import { api, ApiError } from "../shell/api.js";
import { byId, h, render } from "../shell/dom.js";
import { onLanguageChange, say } from "../shell/i18n.js";
import { button, topBar } from "../shell/ui.js";
import { offerRecipes, order, orderFields } from "./order.js";
import { drawReport } from "./report.js";
import { t } from "./strings.js";

/** @import { Text } from "../shell/i18n.js" */

const POLL_MS = 400;

const actions = h("div", { class: "actions" });
const form = h("form", { class: "panel order", onsubmit: start });
const notice = h("aside", { class: "panel slow-core" });
const article = h("article", { class: "report" });
/** @type {{state: string, done: number, total: number, error: Text | null, reports: number}} */
let job = { state: "idle", done: 0, total: 0, error: null, reports: 0 };
/** @type {import("./report.js").Report | null} */
let report = null;
/** @type {(() => string) | null} */
let trouble = null;
/** @type {{core: string, install: string} | null} */
let build = null;
let timer = 0;
let requests = 0;

function draw() {
  render(byId("app"), topBar(t().title), h("main", {}, form, notice, article));
  drawForm();
  drawActions();
  drawNotice();
  if (report) drawReport(article, report);
}

function drawNotice() {
  render(
    notice,
    build?.core === "python" && [h("p", {}, t().pureCore), h("code", {}, build.install), h("p", {}, t().thenRestart)],
  );
}

function drawForm() {
  render(form, orderFields(drawForm), actions);
}

function drawActions() {
  const complaint = trouble?.() ?? (job.error && say(job.error));
  const running = job.state === "running";
  article.ariaBusy = String(running);
  render(
    actions,
    running
      ? button(t().cancel, () => ask({ method: "DELETE" }), { "data-key": "go" })
      : h("button", { class: "button primary", type: "submit", "data-key": "go" }, t().run),
    running && [h("progress", { "aria-label": t().running }), h("span", { class: "muted" }, t().running)],
    running && report && h("p", { class: "muted outdated" }, t().outdated),
    job.state === "cancelled" && !complaint && h("span", { class: "muted", role: "status" }, t().cancelled),
    complaint && h("p", { class: "fault", role: "alert" }, complaint),
  );
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  const body = order();
  if (body) return ask({ body });
  trouble = () => t().badValues;
  drawActions();
}

/** @param {{body?: unknown, method?: string}} [request] by default, only how the job stands */
async function ask(request) {
  clearTimeout(timer);
  const mine = ++requests;
  try {
    const news = await api("/lab/job", request);
    const fresh = news.reports > job.reports && (await api("/lab/report"));
    if (mine !== requests) return;
    // Replacing Cancel at each poll would lose clicks on it.
    const steady = news.state === "running" && job.state === "running" && !trouble;
    job = news;
    trouble = null;
    if (fresh) drawReport(article, (report = fresh));
    if (!steady) drawActions();
    if (job.total) actions.querySelector("progress")?.setAttribute("value", String(job.done / job.total));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    trouble = () => say(error.text);
    if (error.code === "lab_busy") job.state = "running";
    drawActions();
  }
  if (mine === requests && job.state === "running") timer = setTimeout(ask, POLL_MS);
}

onLanguageChange(draw);
draw();
await ask();
if (!trouble) {
  const [recipes, core] = await Promise.all([api("/lab/recipes"), api("/lab/core")]);
  build = core;
  drawNotice();
  offerRecipes(recipes);
  if (form.querySelector("[data-key=recipe]")) drawForm();
}
