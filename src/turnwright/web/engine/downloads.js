// Fetches the files that Python starts from, once for all of a page's workers, and counts their bytes.

import { OtherRelease, Shelf } from "./shelf.js";

const listed = document.querySelector('meta[name="release"]')?.getAttribute("content");
export const shelf = new Shelf(new URL("..", import.meta.url).href, JSON.parse(listed ?? '{"id": "", "files": {}}'));

/** @type {Map<string, number>} */
const received = new Map();
/** @type {Set<() => void>} */
const stopped = new Set();
/** @type {Promise<unknown>[]} */
const storing = [];
/** @type {Map<string, WebAssembly.Module>} */
const modules = new Map();

export const progress = {
  total: sum(Object.values(shelf.release.files).map(({ size }) => size)),
  received: () => sum([...received.values()]),
  isDone: false,
  /** @type {"connection" | "release" | null} */
  failure: null,
  onchange() {},
};

const files = new Map(Object.keys(shelf.release.files).map((path) => [path, obtain(path)]));

/** Settles once the files are in the cache, where the service worker finds them, or have been refused there. */
export const downloaded = Promise.all(files.values()).then(() => {
  progress.isDone = true;
  progress.onchange();
  return Promise.allSettled(storing);
});

/** The files that have arrived are kept. */
export function tryAgain() {
  // Only the page can tell which release the host has now.
  if (progress.failure === "release") return location.reload();
  progress.failure = null;
  for (const resume of stopped) resume();
  stopped.clear();
  progress.onchange();
}

/**
 * Answers a worker that asks for a file, or keeps what one has compiled. See `pyodide.js`.
 * @param {MessageEvent} message
 */
export async function supply(message) {
  const { wanted, compiled, module } = message.data;
  if (!wanted && !compiled) return;
  message.stopImmediatePropagation();
  if (compiled) modules.set(compiled, module);
  else message.ports[0].postMessage(modules.get(wanted) ?? (await files.get(wanted)) ?? null);
}

/** Never fails: it waits for another try. @param {string} path */
async function obtain(path) {
  const note = (/** @type {number} */ bytes) => {
    received.set(path, Math.min(bytes, shelf.release.files[path].size));
    progress.onchange();
  };
  let file = await shelf.find(shelf.addressOf(path)).then((kept) => kept?.blob()).catch(() => undefined);
  while (!file) {
    try {
      const arrived = await shelf.download(path, note);
      file = new Blob([arrived.bytes]);
      storing.push(shelf.keep(path, arrived).catch(() => {}));
    } catch (error) {
      progress.failure = error instanceof OtherRelease ? "release" : (progress.failure ?? "connection");
      note(0);
      await new Promise((resume) => stopped.add(() => resume(null)));
    }
  }
  note(file.size);
  return file;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

addEventListener("online", () => progress.failure && tryAgain());
