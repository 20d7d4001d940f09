// Talks to the server.

import { HELD_HEADER, heldParts, readAnswer } from "./answers.js";
import { credentials } from "./credentials.js";
import { ApiError, isGone, isPassing, isPutOff, unreachable } from "./failures.js";
import { isPublished } from "./host.js";
import { bare } from "./maps.js";
import { pause } from "./pause.js";
import { send } from "./transport.js";

export { ApiError, isGone, isPassing, unreachable };

/** @import { Answer, Arguments, Route } from "./routes.js" */
/** @typedef {Record<string, string | number | undefined>} Fields */
/** @typedef {{path?: Fields, query?: Fields, body?: unknown, token?: string, signal?: AbortSignal}} AnyOptions */

// These routes exist only for our own pages.
const INTERNAL = /^\/(lab|workbench|access|qr|seats|save-files|replays\/(previews|debriefs)|autochess\/(lesson|cover|cards|challenges))\b/;
// These change nothing, though most need a body.
const QUESTIONS = /^GET |^POST .*\/(odds|previews|debriefs|teams\/\w+|random-teams|battles|replays?|read|check|reach|qr|held|code)$/;
// These give a game's view, and leave out the parts of it that the page holds.
const VIEWS = /^GET \S+\/(runs|matches)\/\{id\}$|\/commands$/;
const PAUSES_MS = [150, 450];
// A phone that changes its network leaves requests hanging. Each further try waits twice as long.
const PATIENCE_MS = 15_000;
// The server holds back a view that has been `seen`, for less than this.
const HELD_MS = 30_000;

/**
 * Calls a route, and again if that fails for the moment and can do no harm. Throws an `ApiError`.
 * A `Blob` goes as it is. The answer's objects are `bare`, so any id can be looked up in them.
 * @template {Route} Name
 * @param {Name} route without /api/v1 or /internal, such as `GET /forest/matches/{id}`
 * @param {Arguments<Name>} options `path` fills the route's slots
 * @returns {Promise<Answer<Name>>}
 */
export async function api(route, ...options) {
  const given = /** @type {AnyOptions} */ (options[0] ?? {});
  const isQuestion = QUESTIONS.test(route);
  // A command's `version` tells its sender whether a try that was given up took effect.
  // A published site has no line to lose, may be slow to start, and watches its own workers.
  const mayGiveUp = !isPublished && (isQuestion || route.endsWith("/commands"));
  for (let tries = 0; ; tries += 1) {
    try {
      const patience = PATIENCE_MS * 2 ** tries + (given.query?.seen ? HELD_MS : 0);
      return await ask(route, given, mayGiveUp ? patience : null);
    } catch (error) {
      if (tries === PAUSES_MS.length || !(isQuestion ? isPassing : isPutOff)(error)) throw error;
      await pause(PAUSES_MS[tries], given.signal);
      if (given.signal?.aborted) throw error;
    }
  }
}

/**
 * @param {string} route
 * @param {AnyOptions} options
 * @param {number | null} patience in milliseconds
 */
async function ask(route, { path, query, body, token, signal }, patience) {
  const [method, pattern] = route.split(" ");
  const headers = credentials(token);
  const isFile = body instanceof Blob;
  headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const held = VIEWS.test(route) ? heldParts() : undefined;
  // Some proxies drop an empty header.
  if (held) headers.set(HELD_HEADER, ["-", ...held.keys()].join(" "));
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = patience === null ? undefined : setTimeout(end, patience);
  signal?.addEventListener("abort", end);
  if (signal?.aborted) end();
  const request = { method, headers, signal: ending.signal, body: isFile ? body : JSON.stringify(body) };
  let response, answer;
  try {
    response = await send(addressOf(pattern, path, query), request);
    const text = await response.text();
    // The workbench edits entries as they are written.
    answer = pattern.startsWith("/workbench") ? bare(JSON.parse(text)) : readAnswer(text, held);
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
  }
  if (response.ok) return answer;
  // A proxy or a hotel's network answers in words of its own.
  if (typeof answer?.error?.message?.en !== "string") throw unreachable();
  throw new ApiError(answer.error.code, answer.error.message, response.status);
}

/**
 * @param {string} pattern
 * @param {Fields} [slots]
 * @param {Fields} [query]
 */
function addressOf(pattern, slots = {}, query = {}) {
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(slots[name] ?? ""));
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  const search = given.length ? `?${new URLSearchParams(given)}` : "";
  return (INTERNAL.test(pattern) ? "/internal" : "/api/v1") + path + search;
}
