// Runs Python for `thread.js`. It stores nothing, so it may die at any moment.

import { startPython } from "./python.js";
import { SpareTime } from "./spare-time.js";

/** @import { Task } from "./thread.js" */

const BEAT_MS = 1000;

const spareTime = new SpareTime();
const starting = startPython();
// The first task tells of a failure.
starting.catch(() => {});

/** @param {Task} task */
async function carryOut({ headings, fetched, asked, body }) {
  spareTime.end();
  const python = await starting;
  if (headings) python.start_over(JSON.stringify(headings));
  if (fetched) python.take(fetched.key, JSON.stringify(fetched.record));
  const outcome = python.answer(JSON.stringify(asked), body);
  spareTime.begin(python.work);
  return outcome;
}

addEventListener("message", async ({ data }) => {
  const beat = () => postMessage({ alive: true });
  const beating = setInterval(beat, BEAT_MS);
  beat();
  try {
    postMessage({ outcome: await carryOut(data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  } finally {
    clearInterval(beating);
  }
});
