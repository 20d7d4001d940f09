// Plays on a published site for published_taps.py, and times the taps.

import { drawFrame } from "./autochess/parts/frame.js";
import { campScreen } from "./autochess/run/camp.js";
import { Session } from "./autochess/run/session.js";
import { api } from "./shell/api.js";

// A player looks the team over before Fight.
const FIGHT_THINKING = 1;
const SECOND_WORKERS = ["odds", "build", "prepare"];
const work = { isOddsRunning: false, opponents: 1, slowdown: 1 };
let session, camp;

const wait = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
const note = (name, began) => performance.measure(name, { start: began });

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (task) {
  const step = task.asked.path.split("/").at(-1);
  const hear = ({ data }) => {
    if (!data.outcome) return;
    this.removeEventListener("message", hear);
    if (step === "odds") work.isOddsRunning = false;
    if (step === "keep") work.opponents += 1;
  };
  this.addEventListener("message", hear);
  if (step === "odds") work.isOddsRunning = true;
  post.call(this, { ...task, slowdown: SECOND_WORKERS.includes(step) ? 1 : work.slowdown });
};

export const slowWorker = (slowdown) => (work.slowdown = slowdown);
export const results = () => session.view.results;
export const times = () => performance.getEntriesByType("measure").map(({ name, duration }) => [name, duration]);

/** On the real camp screen, which asks for the odds. */
export async function beginRun({ seed, difficulty, lastDay }) {
  work.lastDay = lastDay;
  session = await Session.start(difficulty, seed);
  camp = campScreen(await session.catalog(), session, null);
  drawFrame(document.getElementById("app"), "", false, camp.element);
  camp.draw();
}

/** A bot's day is far shorter than a player's, so Fight waits until tomorrow's opponent has been built. */
async function opponent() {
  while (work.opponents <= Math.min(session.view.day, work.lastDay - 1)) await wait(0.05);
}

export async function hurryDay({ commands }) {
  for (const command of commands) {
    if (command.do === "fight") await opponent();
    await session.send(command, () => {});
  }
  session.markWatched();
}

export async function timeDay({ commands, name, thinking }) {
  camp.draw();
  for (const command of commands) {
    const isFight = command.do === "fight";
    if (isFight) await opponent();
    await wait(isFight ? FIGHT_THINKING : thinking);
    const names = ["Taps in a run", name, work.isOddsRunning ? "Taps in a run, with odds running" : "Taps in a run, with no odds running"];
    const began = performance.now();
    await session.send(command, () => {});
    for (const each of isFight ? [...names, "Taps in a run, on Fight"] : names) note(each, began);
    if (isFight) await session.record(session.unwatchedDay);
    camp.draw();
    camp.element.getBoundingClientRect();
    note(isFight ? "From Fight to its battle's record" : "From a tap to the new camp, laid out", began);
  }
  session.markWatched();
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
