// Chooses who answers a request. The second worker takes only what nobody waits for: odds and opponents, which need no saves.

import { Ahead, step } from "./ahead.js";
import { Engine } from "./engine.js";
import { noteStarting, whileLoading } from "./loading.js";
import { inMemory, openSaves } from "./saves.js";
import { site } from "./site.js";

/** @import { Answered } from "./engine.js" */
/** @import { Asked } from "./thread.js" */

const ODDS = /^\/api\/v1\/autochess(?:\/runs\/([^/]+))?\/odds$/;
const SAVES = "/api/v1/saves";
const COVER = "/internal/autochess/cover";
const RUN_VIEW = /^\/api\/v1\/autochess\/runs\/([^/]+)(\/commands)?$/;
// While a start screen is read, the worker does what its first game will need.
/** @type {Record<string, string>} */
const WARM_UPS = { [COVER]: "/internal/autochess/cards", "/api/v1/forest/rulesets": "/api/v1/forest/rulesets" };

const saves = openSaves();
const forTaps = new Engine(saves);
/** @type {Engine | undefined} */
let started;
const second = () => (started ??= new Engine(Promise.resolve(inMemory())));
const ahead = new Ahead(forTaps, second);

/**
 * @param {Asked} asked
 * @param {Uint8Array} body
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<Answered>}
 */
export async function dispatch(asked, body, signal) {
  const { method, path, token } = asked;
  if (method === "GET" && path in site.fixed) {
    if (path in WARM_UPS) noteStarting(warmUp(asked));
    return { status: 200, body: site.fixed[path] };
  }
  if (method === "GET" && path === SAVES && (await hasNoSaves())) return { status: 200, body: "[]" };
  if (ODDS.test(path)) return odds(asked, body, signal);
  const answered = await whileLoading(forTaps.ask(asked, body, signal));
  const id = RUN_VIEW.exec(path)?.[1];
  if (id && token && answered.status === 200) ahead.follow({ id, token });
  return answered;
}

/**
 * The first worker checks the teams, which spares the second most of Python's start. If anything is amiss, the route says what.
 * @type {typeof dispatch}
 */
async function odds(asked, body, signal) {
  const run = ODDS.exec(asked.path)?.[1] ?? "";
  const pair = await forTaps.ask({ ...asked, path: "/ahead/pair", query: { run } }, body, signal, true);
  const counted = pair.status === 200 && (await second().ask({ ...asked, path: "/ahead/odds" }, new TextEncoder().encode(pair.body), signal));
  return counted && counted.status === 200 ? counted : forTaps.ask(asked, body, signal);
}

/** Then a newcomer's home page starts no Python. */
async function hasNoSaves() {
  const read = await (await saves).read(null).catch(() => null);
  return read?.headings !== undefined && Object.keys(read.headings).length === 0;
}

/** @param {Asked} asked */
async function warmUp(asked) {
  const { status } = await forTaps.ask({ ...asked, path: WARM_UPS[asked.path] }, new Uint8Array());
  // No sooner, or it would take the network and the processor from the first.
  if (status === 200 && asked.path === COVER) await step(second(), "prepare");
}
