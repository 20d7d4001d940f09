/**
 * Waits before another try. It ends early on an abort, and when the browser is online or shown again.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
export async function pause(ms, signal) {
  const over = new AbortController();
  await new Promise((end) => {
    const options = { signal: over.signal };
    setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end, options);
    addEventListener("online", end, options);
    document.addEventListener("visibilitychange", () => document.hidden || end(null), options);
  });
  over.abort();
}
