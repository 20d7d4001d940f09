// One thing at a time, so that a double tap does not act twice.

// Showing that it is busy restyles the page, which a quick answer should not wait for.
const SLOW_MS = 200;

/** @param {Element} element */
export function isBusy(element) {
  return element.getAttribute("aria-busy") === "true";
}

/**
 * Marks an element as busy during some work. Work that comes meanwhile is dropped, since it was
 * meant for what the page showed before, and gives undefined. Work that takes long sets `data-slow` too.
 * @template Result
 * @param {Element} element
 * @param {() => Promise<Result>} work
 */
export async function whileBusy(element, work) {
  if (isBusy(element)) return undefined;
  element.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => element.setAttribute("data-slow", ""), SLOW_MS);
  try {
    return await work();
  } finally {
    clearTimeout(slow);
    element.removeAttribute("data-slow");
    element.setAttribute("aria-busy", "false");
  }
}
