// Plays on a published site for published_taps.py, and times the taps.

import { drawFrame } from "./autochess/parts/frame.js";
import { campScreen } from "./autochess/run/camp.js";
import { Session } from "./autochess/run/session.js";
import { api } from "./shell/api.js";
import { whileBusy } from "./shell/busy.js";

const app = document.getElementById("app");
const work = { isOddsRunning: false, readyDay: 0 };
let session, camp;

const wait = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
const note = (name, began) => performance.measure(name, { start: began });

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (task, ...rest) {
  const step = task.asked?.path.split("/").at(-1);
  const hear = ({ data }) => {
    if (!data.outcome) return;
    this.removeEventListener("message", hear);
    if (step === "odds") work.isOddsRunning = false;
    else work.readyDay = JSON.parse(new TextDecoder().decode(task.body)).day;
  };
  if (step === "odds" || step === "keep") this.addEventListener("message", hear);
  if (step === "odds") work.isOddsRunning = true;
  post.call(this, task, ...rest);
};

export const times = () => performance.getEntriesByType("measure").map(({ name, duration }) => [name, duration]);

/** On the real camp screen, which asks for the odds. */
export async function openRun({ save, lastDay }) {
  const body = new Blob([Uint8Array.from(atob(save), (letter) => letter.charCodeAt(0))]);
  session = await Session.take(await api("POST /save-files", { body }));
  camp = campScreen(await session.catalog(), session, null);
  work.lastDay = lastDay;
  drawFrame(app, "", false, camp.element);
  camp.draw();
  await opponent();
}

/** A bot's day is far shorter than a player's, so Fight waits until tomorrow's opponent has been built. */
async function opponent() {
  while (work.readyDay <= Math.min(session.view.day, work.lastDay - 1)) await wait(0.05);
}

export async function playDays({ commands, name, thinking, beforeFight }) {
  for (const command of commands) {
    const isFight = command.do === "fight";
    if (isFight) await opponent();
    await wait(isFight ? beforeFight : thinking);
    const names = ["Taps in a run", name, isFight && "Taps in a run, on Fight", work.isOddsRunning && "Taps in a run, with odds running"];
    const began = performance.now();
    await whileBusy(app, () => session.send(command, () => {}));
    for (const each of names) if (each) note(each, began);
    if (isFight) {
      await session.record(session.unwatchedDay);
      note("From Fight to its battle's record", began);
      session.markWatched();
    }
    camp.draw();
    camp.element.getBoundingClientRect();
    if (!isFight) note("From a tap to the new camp, laid out", began);
  }
  return session.view.results;
}

export async function playMatches({ count, thinking }) {
  for (let [seed, taps] = [1, 0]; taps < count; seed += 1) {
    const { id, token } = await api("POST /forest/matches", { body: { seed } });
    let view = await api("GET /forest/matches/{id}", { path: { id }, token });
    for (let since = 0; !view.over && taps < count; taps += 1) {
      await wait(thinking);
      since += view.events.length;
      const body = { version: view.version, command: view.legal[(taps * 7) % view.legal.length] };
      const began = performance.now();
      view = await api("POST /forest/matches/{id}/commands", { path: { id }, token, query: { since }, body });
      note("Taps in DarkForest", began);
    }
  }
}
