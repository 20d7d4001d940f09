// A site's files in the browser's cache, each under its path and its fingerprint, so that two releases never clash.
// Publishing also puts this file at the head of the service worker, so it imports nothing.

/**
 * As publish/offline.py writes it.
 * @typedef {object} Release
 * @property {string} id
 * @property {Record<string, {mark: string, size: number}>} files by their paths in the site
 */

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, type: string}} Received A blob would cost three more trips to another process. */

const STALLED_MS = 30_000;
// As in publish/fingerprints.py.
const MARK_LENGTH = 16;

// From any download, since one may wait its turn behind the others.
let lastHeard = 0;

/** The host has other bytes than this release: its upload is under way, or a later one is done. */
export class OtherRelease extends Error {}

export class Shelf {
  /**
   * @param {string} folder the site's address
   * @param {Release} release
   */
  constructor(folder, release) {
    this.folder = folder;
    this.release = release;
  }

  get #cacheName() {
    return `turnwright ${this.folder}`;
  }

  open() {
    return caches.open(this.#cacheName);
  }

  /** @param {string} path */
  addressOf(path) {
    return new URL(`${path}?v=${this.release.files[path].mark}`, this.folder).href;
  }

  /**
   * Undefined too if the browser refuses its cache.
   * @param {string} address
   * @param {CacheQueryOptions} [options]
   */
  async find(address, options) {
    try {
      return await caches.match(address, { ...options, cacheName: this.#cacheName });
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} path
   * @param {Received} file
   * @param {Cache} [opened]
   */
  async keep(path, { bytes, type }, opened) {
    await (opened ?? (await this.open())).put(this.addressOf(path), new Response(bytes, { headers: { "Content-Type": type } }));
  }

  /**
   * What the browser's HTTP cache holds will do, however old, if it is the right file.
   * @param {string} path
   * @param {(bytes: number) => void} [onprogress]
   */
  async download(path, onprogress = () => {}) {
    // Pages and pictures were asked for by their plain names.
    const asked = /\.(html|svg|png|jpg|webp)$/.test(path) ? new URL(path, this.folder).href : this.addressOf(path);
    const kept = await receive(asked, "force-cache", onprogress);
    if (kept && (await this.#isRight(path, kept))) return kept;
    const fresh = await receive(this.addressOf(path), "reload", onprogress);
    if (fresh && (await this.#isRight(path, fresh))) return fresh;
    throw new OtherRelease(path);
  }

  /**
   * @param {string} path
   * @param {Received} file
   */
  async #isRight(path, { bytes }) {
    if (path.endsWith(".html")) {
      // Portals and hosts add lines of their own to a page.
      const page = new TextDecoder().decode(bytes);
      return page.includes(this.release.id) && page.includes("</html>");
    }
    const { mark, size } = this.release.files[path];
    // Plain http has no hashing.
    if (bytes.length !== size || !crypto.subtle) return bytes.length === size;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("").slice(0, MARK_LENGTH) === mark;
  }
}

/**
 * Null if it is refused. The count is of the file's own bytes, whether or not they came compressed.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onprogress
 */
async function receive(address, cache, onprogress) {
  const ending = new AbortController();
  lastHeard = Date.now();
  const watch = setInterval(() => Date.now() - lastHeard > STALLED_MS && ending.abort(), 1000);
  try {
    const response = await fetch(address, { cache, signal: ending.signal }).catch((error) => {
      // A cached answer may lack a header that the host has sent since.
      if (cache === "reload" || ending.signal.aborted) throw error;
    });
    if (!response?.ok || !response.body) return null;
    const reader = response.body.getReader();
    /** @type {Uint8Array[]} */
    const parts = [];
    for (let bytes = 0; ; ) {
      const { done, value } = await reader.read();
      if (done) return { bytes: joined(parts, bytes), type: response.headers.get("Content-Type") ?? "" };
      lastHeard = Date.now();
      parts.push(value);
      onprogress((bytes += value.length));
    }
  } finally {
    clearInterval(watch);
  }
}

/**
 * @param {Uint8Array[]} parts
 * @param {number} length
 */
function joined(parts, length) {
  const whole = new Uint8Array(length);
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}
