// Answers the pages' requests with no server: one worker takes the taps, and another the long work.

import { site } from "./site.js";

/** @typedef {{method: string, path: string, query: Record<string, string>, token: string | null, content_type: string}} Asked */
/** @typedef {{status: number, body: string}} Answered */

const LONG = site.long.map((route) => new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`));

class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (answered: Answered) => void>} */
  #waiting = new Map();
  #sent = 0;

  constructor() {
    this.#worker.onmessage = ({ data: { id, ...answered } }) => {
      this.#waiting.get(id)?.(answered);
      this.#waiting.delete(id);
    };
  }

  /**
   * @param {Asked} asked
   * @param {ArrayBuffer} body
   * @returns {Promise<Answered>}
   */
  ask(asked, body) {
    const id = (this.#sent += 1);
    this.#worker.postMessage({ id, asked, body }, [body]);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}

const forTaps = new Engine();
/** @type {Engine | undefined} */
let forLongWork;

/** @type {typeof import("../shell/transport.js").send} */
export async function send(address, { method = "GET", headers, body }) {
  const [url, given] = [new URL(address, location.href), new Headers(headers)];
  const asked = {
    method,
    path: decodeURIComponent(url.pathname),
    query: Object.fromEntries(url.searchParams),
    token: given.get("Authorization")?.replace("Bearer ", "") ?? null,
    content_type: given.get("Content-Type") ?? "",
  };
  const isLong = LONG.some((route) => route.test(`${method} ${asked.path}`));
  const engine = isLong ? (forLongWork ??= new Engine()) : forTaps;
  const answered = await engine.ask(asked, await new Response(body).arrayBuffer());
  return new Response(answered.body, { status: answered.status });
}
