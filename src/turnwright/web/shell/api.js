// Talks to the server.

import { credentials } from "./credentials.js";
import { bare } from "./maps.js";

/** @import { Text } from "./i18n.js" */
/** @import { Answer, Arguments, Route } from "./routes.js" */
/** @typedef {Record<string, string | number | undefined>} Fields */
/** @typedef {{path?: Fields, query?: Fields, body?: unknown, token?: string, signal?: AbortSignal}} AnyOptions */

const UNREACHABLE = {
  en: "The server does not answer. Is Turnwright still running?",
  zh: "服务器没有响应。Turnwright 还在运行吗？",
};

// These routes exist only for our own pages.
const INTERNAL = /^\/(lab|workbench|replays\/(previews|debriefs)|autochess\/lesson)\b/;

export class ApiError extends Error {
  /**
   * @param {string} code the server's stable code, or `unreachable`
   * @param {Text} text
   */
  constructor(code, text) {
    super(text.en);
    this.code = code;
    this.text = text;
  }
}

export function unreachable() {
  return new ApiError("unreachable", UNREACHABLE);
}

/** Whether the server has no such game for this ticket. @param {unknown} error */
export function isGone(error) {
  return error instanceof ApiError && ["unknown_game", "bad_token"].includes(error.code);
}

/**
 * Calls a route. A `Blob` goes as it is. Throws an `ApiError`.
 * The answer's objects are `bare`, so any id can be looked up in them.
 * @template {Route} Name
 * @param {Name} route without /api/v1 or /internal, such as `GET /forest/matches/{id}`
 * @param {Arguments<Name>} options `path` fills the route's slots
 * @returns {Promise<Answer<Name>>}
 */
export async function api(route, ...options) {
  const { path, query, body, token, signal } = /** @type {AnyOptions} */ (options[0] ?? {});
  const [method, pattern] = route.split(" ");
  const headers = credentials(token);
  const isFile = body instanceof Blob;
  headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const request = { method, headers, signal, body: isFile ? body : JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(addressOf(pattern, path, query), request);
    answer = await response.json();
  } catch {
    throw unreachable();
  }
  if (!response.ok) throw new ApiError(answer.error.code, answer.error.message);
  return bare(answer);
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
