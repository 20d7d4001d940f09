// The dialog that tunes the pack as a lab job, shows the changes, and saves them on request.

import { api, ApiError } from "../shell/api.js";
import { whileBusy } from "../shell/busy.js";
import { h, lasting, render } from "../shell/dom.js";
import { defineStrings, say } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { button, dialog, toast } from "../shell/ui.js";
import { gameToMeasure } from "./actions.js";
import { load, store } from "./store.js";

/** @import { Models } from "../shell/routes.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{report: number, stamp: string}} Asked the number that its report will have, and the files that it began from */

const POLL_MS = 400;
// The job outlasts the page, so a reload or another tab finds it again.
const ASKED = "workbench.tuning";

const t = defineStrings(
  {
    title: "Tune",
    about: "Saves your changes, then looks for the fewest and smallest changes to the pack's numbers that bring it inside its targets. None is saved until you apply them.",
    start: "Start",
    again: "Tune again",
    cancel: "Cancel",
    running: "Tuning… It goes on if you close this.",
    outdated: "The pack has changed since, so these findings may no longer hold.",
    apply: "Apply the changes",
    applied: "The changes are saved. Undo save takes them back.",
  },
  {
    title: "调平衡",
    about: "先保存你的修改，再找出能让内容包达到目标的最少、最小的数值修改。点击应用之前，不会写入这些修改。",
    start: "开始",
    again: "重新调整",
    cancel: "取消",
    running: "正在调整…关闭这个窗口也会继续。",
    outdated: "内容包之后又有改动，这些结果可能已不适用。",
    apply: "应用修改",
    applied: "修改已保存，可用“撤销保存”恢复。",
  },
);

/** @param {() => Game} shown @param {() => unknown} onSaved */
export function tuningAction(shown, onSaved) {
  return { key: "tune", label: t().title, act: () => showTuning(shown(), onSaved), able: true };
}

/** @param {Game} shown @param {() => unknown} onSaved */
function showTuning(shown, onSaved) {
  const body = lasting(h("div", { class: "tuning" }));
  const box = dialog(t().title, body);
  /** @type {Models["LabStatus"] | null} */
  let job = null;
  /** @type {Models["ReportView"] | null} */
  let report = null;
  /** @type {Models["Text"] | null} */
  let trouble = null;
  let timer = 0;

  const asked = () => /** @type {Asked | null} */ (recall(ASKED));
  const isOurs = () => job?.kind === "tune" && asked()?.report === job.reports + (job.state === "done" ? 0 : 1);

  function draw() {
    const running = isOurs() && job?.state === "running";
    const outdated = report !== null && asked()?.stamp !== store.status.stamp;
    const complaint = trouble ?? (isOurs() ? job?.error : null);
    const control = (/** @type {string} */ key, /** @type {string} */ label, /** @type {() => Promise<unknown>} */ task, primary = false) =>
      button(label, () => attempt(task), { kind: primary ? "primary" : undefined, "data-key": `tuning-${key}` });
    const controls = running
      ? [h("progress", { value: job?.total ? job.done / job.total : null, "aria-label": t().running }), control("cancel", t().cancel, () => api("DELETE /lab/job"))]
      : [control("start", report ? t().again : t().start, start, !report || outdated), !outdated && Boolean(report?.revisions?.length) && control("apply", t().apply, apply, true)];
    render(
      body,
      h("p", { class: "muted", role: "status" }, running ? t().running : !report ? t().about : outdated ? t().outdated : say(report.caption)),
      report && findings(report),
      complaint && h("p", { class: "fault", role: "alert" }, say(complaint)),
      h("div", { class: "buttons" }, controls),
    );
  }

  /** Does the task, if no other is under way, and then looks at the job. @param {() => Promise<unknown>} task */
  function attempt(task) {
    return whileBusy(body, async () => {
      trouble = null;
      await task().catch(note);
      await follow();
    });
  }

  /** @param {unknown} error */
  function note(error) {
    if (!(error instanceof ApiError)) throw error;
    trouble = error.text;
  }

  async function follow() {
    try {
      const news = await api("GET /lab/job");
      if (job?.state === "running") trouble = null;
      job = news;
      const last = isOurs() && job.state === "done" ? await api("GET /lab/report") : null;
      report = last?.revisions ? last : null;
    } catch (error) {
      note(error);
    }
    draw();
    clearTimeout(timer);
    if (box.open && isOurs() && job?.state === "running") timer = setTimeout(follow, POLL_MS);
  }

  async function start() {
    const game = await gameToMeasure(shown).finally(onSaved);
    // What stops a save is mended on the page behind.
    if (!game) return box.close();
    const study = { kind: /** @type {const} */ ("tune"), game };
    store.status = await api("GET /workbench");
    const { reports } = await api("POST /lab/job", { body: { study, games: null, seed: 0 } });
    remember(ASKED, { report: reports + 1, stamp: store.status.stamp });
  }

  async function apply() {
    store.status = await api("GET /workbench");
    if (asked()?.stamp !== store.status.stamp) return;
    await api("POST /workbench/save", { body: { changes: report?.revisions ?? [] } });
    remember(ASKED, null);
    box.close();
    await load();
    onSaved();
    toast(t().applied);
  }

  draw();
  follow();
}

/** @param {Models["ReportView"]} report */
function findings({ sections }) {
  const items = sections.map(({ id, title, findings: found }) => {
    const lines = found.map(({ text }) => h("p", {}, say(text)));
    const name = h("strong", {}, say(title));
    return h("li", {}, id === "others" ? h("details", {}, h("summary", {}, name), lines) : [name, lines]);
  });
  return h("ul", { class: "compared" }, items);
}
