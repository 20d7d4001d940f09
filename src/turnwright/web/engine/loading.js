// Runs the loading screen that publish/loading_screen.py puts in each page.
// It covers the page during the download, and while a request waits for Python to start.

import { defineStrings } from "../shell/i18n.js";
import { pause } from "../shell/pause.js";
import { progress, tryAgain } from "./downloads.js";

const t = defineStrings(
  {
    downloading: "Downloading…",
    starting: "Starting…",
    connection: "The download stopped. Check your connection.",
    release: "Some of the game's files are missing or have changed. It may be in the middle of an update: try again in a minute.",
    again: "Try again",
  },
  {
    downloading: "正在下载……",
    starting: "正在启动……",
    connection: "下载中断了，请检查网络连接。",
    release: "游戏的部分文件缺失或已变动，可能正在更新。请过一分钟再试。",
    again: "重试",
  },
);
// Time for a page to draw an answer, or to ask its next question.
const LINGER_MS = 30;

const screen = document.getElementById("loading");
let [hasStarted, isPageDrawn, waiting, linger] = [false, false, 0, 0];

/** @type {Promise<unknown>} */
let firstTask = Promise.resolve();
// It fires once the page's own modules have run.
const pageDrawn = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** @param {Promise<unknown>} task a worker's first, or what leads to it */
export function noteStarting(task) {
  firstTask = task.catch(() => {});
}

/** Waits until the page is drawn, and none of its workers is starting. */
export async function afterTheStart() {
  await pageDrawn;
  for (let awaited; awaited !== firstTask; await pause(LINGER_MS)) await (awaited = firstTask);
}

export function noteStarted() {
  hasStarted = true;
}

/**
 * @template Answer
 * @param {Promise<Answer>} answer
 */
export function whileLoading(answer) {
  if (!screen || (hasStarted && screen.hidden)) return answer;
  waiting += 1;
  draw();
  return answer.finally(() => {
    waiting -= 1;
    draw();
  });
}

function isNeeded() {
  return !progress.isDone || !isPageDrawn || waiting > 0;
}

/** @param {boolean} isShown */
function show(isShown) {
  screen?.toggleAttribute("hidden", !isShown);
  document.documentElement.classList.toggle("behind-loading", isShown);
}

function leave() {
  if (!screen || isNeeded()) return;
  show(false);
  if (hasStarted) screen.remove();
}

function draw() {
  if (!screen) return;
  clearTimeout(linger);
  if (isNeeded()) show(true);
  else linger = setTimeout(leave, LINGER_MS);
  const [bar, stage, amount, again] = /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("[data-part]")]);
  const { failure, isDone, total } = progress;
  const words = t()[failure ?? (isDone ? "starting" : "downloading")];
  if (stage.textContent !== words) stage.textContent = words;
  bar.setAttribute("value", `${progress.received()}`);
  screen.classList.toggle("starting", isDone);
  amount.textContent = isDone ? "" : `${megabytes(progress.received())} / ${megabytes(total)} MB`;
  const isNewFailure = failure && again.hidden;
  Object.assign(again, { hidden: !failure, textContent: t().again, onclick: tryAgain });
  if (isNewFailure) again.focus({ preventScroll: true });
}

/** @param {number} bytes */
function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

progress.onchange = draw;
pageDrawn.then(() => {
  isPageDrawn = true;
  draw();
});
draw();
