// Keeps at a request until the server answers, under one notice for the whole page.

import { h } from "./dom.js";
import { isPassing } from "./failures.js";
import { onLanguageChange } from "./i18n.js";
import { pause } from "./pause.js";
import { t } from "./strings.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;

const notice = h("p", { class: "reconnecting", role: "status" });
/** @type {Set<object>} */
const waiting = new Set();

/**
 * A refusal is thrown at once, and so is the last failure after an abort.
 * @template Result
 * @param {() => Promise<Result>} work must be safe to repeat, as a command is by its `version`
 * @param {AbortSignal} [signal]
 */
export async function untilAnswered(work, signal) {
  const call = {};
  try {
    for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      try {
        return await work();
      } catch (error) {
        if (!isPassing(error) || signal?.aborted) throw error;
        waiting.add(call);
        drawNotice();
        await pause(ms, signal);
        if (signal?.aborted) throw error;
      }
    }
  } finally {
    if (waiting.delete(call)) drawNotice();
  }
}

function drawNotice() {
  if (notice.textContent !== t().reconnecting) notice.textContent = t().reconnecting;
  if (!waiting.size) notice.remove();
  else if (!notice.isConnected) document.body.append(notice);
}

onLanguageChange(drawNotice);
