// Answers the pages' requests with no server: one worker takes the taps, and another the long work.

import { Engine } from "./engine.js";
import { broken } from "./notices.js";
import { openSaves } from "./saves.js";
import { site } from "./site.js";

const LONG = site.long.map((route) => new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`));

const saves = openSaves();
const forTaps = new Engine(saves);
/** @type {Engine | undefined} */
let forLongWork;

/** @type {typeof import("../shell/transport.js").send} */
export async function send(address, { method = "GET", headers, body, signal }) {
  const [url, given] = [new URL(address, location.href), new Headers(headers)];
  const asked = {
    method,
    path: decodeURIComponent(url.pathname),
    query: Object.fromEntries(url.searchParams),
    token: given.get("Authorization")?.replace("Bearer ", "") ?? null,
    content_type: given.get("Content-Type") ?? "",
  };
  const isLong = LONG.some((route) => route.test(`${method} ${asked.path}`));
  const engine = isLong ? (forLongWork ??= new Engine(saves)) : forTaps;
  const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(String(body ?? ""));
  let answered = await engine.ask(asked, bytes, signal);
  if (answered.status === 500 && JSON.parse(answered.body).error.code === "internal_error") answered = broken();
  return new Response(answered.body, { status: answered.status });
}
