// What the player is told when the storage or a worker fails.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { NotRead, NotWritten } from "./database.js";
import { Stopped } from "./thread.js";

/** @import { Text } from "../shell/i18n.js" */

const NOTHING_KEPT = { en: "Your games will not be saved", zh: "游戏进度不会保存" };
const REFUSED = {
  en: "This browser does not let the page store anything. You can play, but a game is lost when you leave or reload the page. To keep your games, open the page in an ordinary tab of its own, and allow it to store data.",
  zh: "浏览器不允许本页存储数据。你仍然可以玩，但离开或刷新页面后进度就会丢失。想保留进度，请在普通的独立标签页中打开本页，并允许它存储数据。",
};
const PLAY_ON = { en: "Play without saving", zh: "不保存，继续玩" };
const FULL = {
  en: "The browser's storage is full, so that was not carried out. Delete an old game or free some space on this device, then try again.",
  zh: "浏览器的存储空间已满，所以这一步没有执行。请删除旧的存档或清理设备空间，然后重试。",
};
const NOT_SAVED = {
  en: "The browser could not save that, so it was not carried out. Try again, or reload the page.",
  zh: "浏览器未能保存，所以这一步没有执行。请重试，或刷新页面。",
};
const NOT_READ = {
  en: "The browser cannot reach your saved games just now. Try again, or reload the page.",
  zh: "浏览器暂时无法读取你的存档。请重试，或刷新页面。",
};
const OUTDATED = {
  en: "A newer version of this game has saved here. Reload the page to get it.",
  zh: "这里的存档来自更新版本的游戏，请刷新页面以获取新版本。",
};
const RESTARTING = { en: "The game stopped, and is starting again…", zh: "游戏中断了，正在重新启动……" };
const CANNOT_RUN = { en: "The game cannot run", zh: "游戏无法运行" };
const STOPPED = {
  en: "The game could not start, or keeps stopping. Check your connection, close other tabs to free memory, and reload. What was saved is safe.",
  zh: "游戏未能启动，或反复中断。请检查网络，关闭其他标签页以释放内存，然后刷新。已保存的进度不受影响。",
};
const RELOAD = { en: "Reload", zh: "刷新" };
const CLOSE = { en: "Close", zh: "关闭" };
const BROKE = {
  en: "Something broke in the game, so that was not carried out. Please tell whoever made it.",
  zh: "游戏出错了，所以这一步没有执行。请告知游戏的作者。",
};

/** @type {(error: unknown, name: string) => boolean} */
const isNamed = (error, name) => error instanceof Error && error.name === name;

/** Whether a later release has upgraded the database. @param {unknown} error */
export const isOutdated = (error) => isNamed(error, "VersionError");

export function tellNothingIsKept() {
  interrupt(NOTHING_KEPT, REFUSED, [choice(PLAY_ON, true)]);
}

/**
 * @template Result
 * @param {Promise<Result>} work
 */
export function whileRestarting(work) {
  const notice = h("p", { class: "reconnecting", role: "status" }, say(RESTARTING));
  document.body.append(notice);
  return work.finally(() => notice.remove());
}

/** The answer to a request that failed, under the server's code for the like. @param {unknown} error */
export function failed(error) {
  if (error instanceof NotWritten) return refusal(507, "not_saved", isNamed(error.cause, "QuotaExceededError") ? FULL : NOT_SAVED);
  if (error instanceof NotRead) return isOutdated(error.cause) ? refusal(409, "newer_save", OUTDATED) : refusal(507, "save_unavailable", NOT_READ);
  console.error(error);
  if (!(error instanceof Stopped)) return broken();
  interrupt(CANNOT_RUN, STOPPED, [choice(CLOSE, false), choice(RELOAD, true, () => location.reload())]);
  return refusal(500, "engine_stopped", CANNOT_RUN);
}

/** In place of the server's words for a bug, which send the reader to its terminal. */
export function broken() {
  return refusal(500, "internal_error", BROKE);
}

/**
 * @param {number} status
 * @param {string} code
 * @param {Text} message
 */
function refusal(status, code, message) {
  return { status, body: JSON.stringify({ error: { code, message } }) };
}

/**
 * @param {Text} label
 * @param {boolean} isPrimary
 * @param {() => void} [onclick]
 */
function choice(label, isPrimary, onclick) {
  return h("button", { type: "button", class: ["button", isPrimary && "primary"], onclick }, say(label));
}

/**
 * `ui.js` has the usual dialog, but it imports `api.js`, which imports this.
 * @param {Text} title
 * @param {Text} text
 * @param {HTMLElement[]} choices
 */
function interrupt(title, text, choices) {
  document.querySelector("dialog.trouble")?.remove();
  /** @type {HTMLDialogElement} */
  const box = h("dialog", { class: "panel trouble", "aria-label": say(title), onclose: () => box.remove() });
  box.append(h("h2", {}, say(title)), h("p", {}, say(text)), h("footer", { onclick: () => box.close() }, choices));
  document.body.append(box);
  box.showModal();
}
