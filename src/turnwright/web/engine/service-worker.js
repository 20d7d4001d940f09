// Keeps one whole release for playing offline. Publishing writes it to the site's top folder, as one classic script.
// A page names each file by its fingerprint, so a tab that is open goes on with its own release after another takes over.

import { Shelf } from "./shelf.js";

const AT_ONCE = 6;

/** @param {import("./shelf.js").Release} release */
export function serve(release) {
  // The type check knows a page's globals, which leave out a service worker's.
  const worker = /** @type {any} */ (self);
  const shelf = new Shelf(worker.registration.scope, release);

  // If one file is missing or wrong, installing fails. The release before stays, and a later visit tries again.
  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill(shelf).then(() => worker.skipWaiting()));
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
  worker.onfetch = (/** @type {any} */ event) => {
    const answering = answer(shelf, event.request);
    if (answering) event.respondWith(answering);
  };
  worker.onmessage = (/** @type {any} */ event) => {
    const isCurrent = event.data === release.id;
    event.ports[0]?.postMessage(isCurrent);
    // Another program on the host may have emptied the cache.
    if (isCurrent) event.waitUntil(Promise.allSettled([tidy(shelf, worker), fill(shelf)]));
  };
}

/** @param {Shelf} shelf */
async function fill(shelf) {
  const cache = await shelf.open();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(shelf.release.files).filter((path) => !kept.has(shelf.addressOf(path)));
  async function takeEach() {
    for (let path; (path = missing.pop()); ) await shelf.keep(path, await shelf.download(path), cache);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeEach));
}

/**
 * Null for what is not this site's, such as another game's page in a folder below.
 * @param {Shelf} shelf
 * @param {Request} request
 * @returns {Promise<Response> | null}
 */
function answer(shelf, request) {
  if (request.method !== "GET" || !request.url.startsWith(shelf.folder)) return null;
  const { origin, pathname, search, searchParams } = new URL(request.url);
  const path = (origin + pathname).slice(shelf.folder.length).replace(/(^|\/)$/, "$1index.html");
  const has = (/** @type {string} */ name) => Object.hasOwn(shelf.release.files, name);
  const orFetched = (/** @type {Response | undefined} */ found) => found ?? fetch(request);
  if (request.mode === "navigate") {
    if (has(`${path}/index.html`)) return Promise.resolve(Response.redirect(`${origin}${pathname}/${search}`));
  } else if (searchParams.has("v")) return shelf.find(request.url).then(orFetched);
  if (has(path)) return shelf.find(shelf.addressOf(path)).then(orFetched);
  // A picture that only an earlier release has.
  return request.destination === "image" ? shelf.find(request.url, { ignoreSearch: true }).then(orFetched) : null;
}

/**
 * Deletes other releases' files, unless a second tab or the next release may need them.
 * @param {Shelf} shelf
 * @param {any} worker
 */
async function tidy(shelf, worker) {
  const cache = await shelf.open();
  const needed = new Set(Object.keys(shelf.release.files).map((path) => shelf.addressOf(path)));
  const others = (await cache.keys()).filter(({ url }) => !needed.has(url));
  const tabs = await worker.clients.matchAll();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}
