// Installs the service worker, and tells the player when it has a newer release than this page.

import { h } from "../shell/dom.js";
import { defineStrings, onLanguageChange } from "../shell/i18n.js";
import { downloaded, shelf } from "./downloads.js";
import { afterTheStart } from "./loading.js";

const t = defineStrings(
  { ready: "A new version is ready. Your games are kept.", update: "Update", later: "Later" },
  { ready: "新版本已就绪，存档会保留。", update: "更新", later: "稍后" },
);
// An installed game may stay open for days.
const BETWEEN_CHECKS_MS = 10 * 60_000;

const notice = h("div", { class: "new-release", role: "status" });
let isPutOff = false;

/** Where service workers are refused, the game needs the network, and nothing else changes. */
export async function keepOffline() {
  await downloaded;
  try {
    const workers = navigator.serviceWorker;
    const script = `${shelf.folder}service-worker.js`;
    // A game in a folder above this one controls the first visit.
    const compare = () => workers.controller?.scriptURL === script && compareWith(workers.controller);
    workers.addEventListener("controllerchange", compare);
    addEventListener("pageshow", compare);
    compare();
    // Installing fetches the whole site, and would take the processor from Python's start. It goes on after the page has gone.
    await Promise.race([afterTheStart(), leaving()]);
    const registration = await workers.register(script);
    let checked = 0;
    const check = () => {
      if (document.hidden || Date.now() - checked < BETWEEN_CHECKS_MS) return;
      checked = Date.now();
      registration.update().catch(() => (checked = 0));
    };
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    check();
  } catch (error) {
    console.info(`This game will not be kept for offline play: ${error}`);
  }
}

/** Settles when the player turns to another tab or app, or leaves the page. */
function leaving() {
  return new Promise((done) => {
    document.addEventListener("visibilitychange", done, { once: true });
    addEventListener("pagehide", done, { once: true });
  });
}

/** @param {ServiceWorker} worker */
function compareWith(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isCurrent }) => {
    if (isCurrent || isPutOff) return notice.remove();
    drawNotice();
    document.body.append(notice);
  };
  worker.postMessage(shelf.release.id, [port2]);
}

function drawNotice() {
  notice.replaceChildren(
    h("span", {}, t().ready),
    h("button", { type: "button", class: "button primary", onclick: () => location.reload() }, t().update),
    h("button", { type: "button", class: "button quiet", onclick: putOff }, t().later),
  );
}

function putOff() {
  isPutOff = true;
  notice.remove();
}

onLanguageChange(drawNotice);
