// Talks to the server.

import { recall, remember } from "./storage.js";

/** @import { Text } from "./i18n.js" */

const UNREACHABLE = {
  en: "The server does not answer. Is Turnwright still running?",
  zh: "服务器没有响应。Turnwright 还在运行吗？",
};

const OWNER_KEY = "owner";

/** Takes the owner's token out of the address, where others could see it, and keeps it. */
function keepOwnerToken() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("owner");
  if (token === null) return false;
  if (/^[\w-]+$/.test(token)) remember(OWNER_KEY, token);
  fragment.delete("owner");
  const address = new URL(location.href);
  address.hash = String(fragment);
  history.replaceState(null, "", address);
  return true;
}

keepOwnerToken();
addEventListener("hashchange", () => keepOwnerToken() && location.reload());

/**
 * The headers that say who is asking.
 * @param {string} [token] a game's
 */
function credentials(token) {
  const headers = new Headers();
  const owner = recall(OWNER_KEY);
  if (typeof owner === "string") headers.set("X-Owner-Token", owner);
  // A token from a mangled link may hold letters that no header can.
  if (token) headers.set("Authorization", `Bearer ${token.replace(/[^!-~]/g, "?")}`);
  return headers;
}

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

/**
 * A GET, or a POST when there is a body. A `Blob` goes as it is. Throws an `ApiError`.
 * @param {string} path under /api/v1, such as `/health`
 * @param {{body?: unknown, token?: string, method?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { body, token, method, signal } = {}) {
  const headers = credentials(token);
  const isFile = body instanceof Blob;
  headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  method ??= body === undefined ? "GET" : "POST";
  const request = { method, headers, signal, body: isFile ? body : JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, request);
    answer = await response.json();
  } catch {
    throw new ApiError("unreachable", UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(answer.error.code, answer.error.message);
  return answer;
}
