// A browser opens six connections to a server, for all its tabs together, and a wait for news holds
// one. So only the tabs that were used last may wait. The others ask now and then.

import { ownName } from "../shell/host.js";
import { pause } from "../shell/pause.js";

const LINES = 3;
const SHOWN_PAUSE_MS = 1000;
const HIDDEN_PAUSE_MS = 2000;

// Unlike locks, a channel works over plain HTTP.
const channel = new BroadcastChannel(ownName("lines"));
const thisTab = Math.random();
/** @type {Set<number>} The tabs that have claimed a line since this one did. */
const ahead = new Set();
let line = new AbortController();
let stir = new AbortController();

/** Takes a line from the tab that was used longest ago, and has those with none look for news. */
export function claimLine() {
  ahead.clear();
  channel.postMessage({ tab: thisTab, claims: true });
}

/** Null if this tab may not wait. The signal aborts when it must stop. */
export function openLine() {
  return ahead.size < LINES ? line.signal : null;
}

export function hangUp() {
  line.abort();
  line = new AbortController();
}

/** @param {number} lastAsked by `performance.now()` */
export function untilNextLook(lastAsked) {
  const ms = document.hidden ? HIDDEN_PAUSE_MS : SHOWN_PAUSE_MS;
  return pause(Math.max(0, lastAsked + ms - performance.now()), stir.signal);
}

function wake() {
  stir.abort();
  stir = new AbortController();
}

/** @param {MessageEvent<{tab: number, claims: boolean}>} message */
channel.onmessage = ({ data: { tab, claims } }) => {
  if (claims) ahead.add(tab);
  else ahead.delete(tab);
  if (ahead.size >= LINES) hangUp();
  wake();
};

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  // A phone that has slept may have lost the connection without noticing.
  hangUp();
  claimLine();
  wake();
});

addEventListener("pagehide", () => {
  hangUp();
  channel.postMessage({ tab: thisTab, claims: false });
});
