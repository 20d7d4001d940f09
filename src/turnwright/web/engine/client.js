// Answers the pages' requests with no server.

import { HELD_HEADER } from "../shell/answers.js";
import { dispatch } from "./dispatch.js";
import { broken } from "./notices.js";

/** @type {typeof import("../shell/transport.js").send} */
export async function send(address, { method = "GET", headers, body, signal }) {
  const [url, given] = [new URL(address, location.href), new Headers(headers)];
  const asked = {
    method,
    path: decodeURIComponent(url.pathname),
    query: Object.fromEntries(url.searchParams),
    token: given.get("Authorization")?.replace("Bearer ", "") ?? null,
    content_type: given.get("Content-Type") ?? "",
    parts: given.get(HELD_HEADER),
  };
  const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(String(body ?? ""));
  let answered = await dispatch(asked, bytes, signal);
  if (answered.status === 500 && JSON.parse(answered.body).error.code === "internal_error") answered = broken();
  // A real `Response` would encode the text only to decode it again.
  return { ok: answered.status < 300, status: answered.status, text: async () => answered.body };
}
