// Talks to the server.

import { credentials } from "./credentials.js";
import { bare } from "./maps.js";

/** @import { Text } from "./i18n.js" */

const UNREACHABLE = {
  en: "The server does not answer. Is Turnwright still running?",
  zh: "服务器没有响应。Turnwright 还在运行吗？",
};

// These routes exist only for our own pages.
const INTERNAL = /^\/(lab|workbench|replays\/previews)\b/;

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

/** Whether the server has no such game for this ticket. @param {unknown} error */
export function isGone(error) {
  return error instanceof ApiError && ["unknown_game", "bad_token"].includes(error.code);
}

/**
 * A GET, or a POST when there is a body. A `Blob` goes as it is. Throws an `ApiError`.
 * The answer's objects are `bare`, so any id can be looked up in them.
 * @param {string} path under /api/v1 or /internal, such as `/health`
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
    response = await fetch((INTERNAL.test(path) ? "/internal" : "/api/v1") + path, request);
    answer = await response.json();
  } catch {
    throw new ApiError("unreachable", UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(answer.error.code, answer.error.message);
  return bare(answer);
}
