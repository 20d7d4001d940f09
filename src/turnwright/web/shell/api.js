// Talks to the server.

/** @import { Text } from "./i18n.js" */

const UNREACHABLE = {
  en: "The server does not answer. Is Turnwright still running?",
  zh: "服务器没有响应。Turnwright 还在运行吗？",
};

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
 * A GET, or a POST when there is a body. Throws an `ApiError`.
 * @param {string} path under /api/v1, such as `/health`
 * @param {{body?: unknown, token?: string}} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { body, token } = {}) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const method = body === undefined ? "GET" : "POST";
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new ApiError("unreachable", UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(answer.error.code, answer.error.message);
  return answer;
}
