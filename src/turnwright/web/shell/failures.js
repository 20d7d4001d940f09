// How a request fails.

import { isPublished } from "./host.js";

/** @import { Text } from "./i18n.js" */

const UNREACHABLE = isPublished
  ? { en: "The game does not answer. Try again.", zh: "游戏没有响应，请重试。" }
  : { en: "The server does not answer. Is Turnwright still running?", zh: "服务器没有响应。Turnwright 还在运行吗？" };
const PASSING_STATUSES = [429, 502, 503, 504];

export class ApiError extends Error {
  /**
   * @param {string} code the server's stable code, or `unreachable`
   * @param {Text} text
   * @param {number} [status] if the server itself refused
   */
  constructor(code, text, status) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.status = status;
  }
}

export function unreachable() {
  return new ApiError("unreachable", UNREACHABLE);
}

/** Whether the server has no such game for this ticket. @param {unknown} error */
export function isGone(error) {
  return error instanceof ApiError && ["unknown_game", "bad_token"].includes(error.code);
}

/** Whether the server did nothing, and asks to be tried again. @param {unknown} error */
export function isPutOff(error) {
  return error instanceof ApiError && PASSING_STATUSES.includes(error.status ?? 0);
}

/** Whether the same request may well succeed later. @param {unknown} error */
export function isPassing(error) {
  return isPutOff(error) || (error instanceof ApiError && error.code === "unreachable");
}
