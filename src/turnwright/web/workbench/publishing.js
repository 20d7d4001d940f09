// The dialog that makes the pack's site, hands over its zip, and says how to make a link of it.

import { api, ApiError } from "../shell/api.js";
import { h, lasting, render } from "../shell/dom.js";
import { downloadSent } from "../shell/files.js";
import { defineStrings, say } from "../shell/i18n.js";
import { pause } from "../shell/pause.js";
import { button, dialog } from "../shell/ui.js";
import { saveDraft } from "./actions.js";

/** @import { Models } from "../shell/routes.js" */

const POLL_MS = 300;

const t = defineStrings(
  {
    title: "Publish",
    about: "Saves your changes, then makes a zip of your game that plays in a browser, with no server. Nothing is uploaded.",
    start: "Make the zip",
    retry: "Try again",
    working: "Working…",
    stopped: "The server was restarted before the zip was ready.",
    done: (/** @type {string} */ name) => `${name} is ready. Look in your downloads.`,
    next: "To make a link of it, do either:",
    ways: [
      "On a game portal such as itch.io, create a project of the kind HTML, and upload the zip as it is.",
      "Unpack it, and upload its files to any static host, such as GitHub Pages.",
    ],
    later: "To update the game, upload a new zip to the same place. Players keep their games.",
    again: "Download again",
  },
  {
    title: "发布",
    about: "先保存你的修改，再把游戏打包成一个 zip，用浏览器就能玩，不需要服务器。不会上传任何东西。",
    start: "生成 zip",
    retry: "重试",
    working: "正在处理…",
    stopped: "zip 还没生成，服务器就重启了。",
    done: (name) => `${name} 已生成，请在下载的文件里查看。`,
    next: "要得到链接，任选一种方式：",
    ways: ["在 itch.io 等游戏平台新建 HTML 类型的项目，直接上传这个 zip。", "解压后，把里面的文件上传到任意静态托管服务，例如 GitHub Pages。"],
    later: "要更新游戏，把新的 zip 上传到同一个地方即可，玩家的存档会保留。",
    again: "再次下载",
  },
);

/** @param {() => unknown} onSaved */
export function publishButton(onSaved) {
  return button(t().title, () => showPublishing(onSaved), { "data-key": "publish" });
}

/** @param {() => unknown} onSaved */
function showPublishing(onSaved) {
  const body = lasting(h("div", { class: "publishing" }));
  /** @type {Models["PublishStatus"] | null} */
  let running = null;
  /** @type {Models["SentFile"] | null} */
  let made = null;
  let trouble = "";

  /** @param {Models["SentFile"]} file */
  const whatNext = (file) => [
    h("p", { role: "status" }, h("strong", {}, t().done(file.name))),
    h("p", {}, t().next),
    h("ul", {}, t().ways.map((way) => h("li", {}, way))),
    trouble ? h("p", { class: "trouble", role: "alert" }, trouble) : h("p", { class: "muted" }, t().later),
    button(t().again, () => downloadSent(file), { "data-key": "publish-again" }),
  ];

  /** @param {Models["PublishStatus"]} status */
  const gauge = ({ words, share }) => [
    h("p", { role: "status" }, words ? say(words) : t().working),
    h("progress", { "aria-label": t().working, "data-key": typeof share, ...(typeof share === "number" && { value: share }) }),
  ];

  const offer = () => [
    trouble ? h("p", { class: "trouble", role: "alert" }, trouble) : h("p", { class: "muted" }, t().about),
    button(trouble ? t().retry : t().start, start, { kind: "primary", "data-key": "publish-start" }),
  ];

  const draw = () => render(body, running ? gauge(running) : made ? whatNext(made) : offer());

  async function start() {
    if (running) return;
    running = { state: "running", words: null, share: null };
    draw();
    try {
      await make();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = say(error.text);
    } finally {
      running = null;
      draw();
    }
  }

  async function make() {
    // A draft that cannot be saved says why on the page behind.
    if (!(await saveDraft().finally(onSaved))) return box.close();
    let status = await api("POST /workbench/site");
    while (status.state === "running" && box.open) {
      running = status;
      draw();
      await pause(POLL_MS);
      status = await api("GET /workbench/site");
    }
    if (!box.open) return;
    trouble = status.words ? say(status.words) : "";
    if (status.state === "done") downloadSent((made = await api("GET /workbench/site/zip")));
    else trouble ||= t().stopped;
  }

  draw();
  const box = dialog(t().title, body);
}
