// One thing at a time, so that a double tap does not act twice.

/** @param {Element} element */
export function isBusy(element) {
  return element.getAttribute("aria-busy") === "true";
}

/**
 * Marks an element as busy during some work. Work that comes meanwhile is dropped, since it was
 * meant for what the page showed before, and gives undefined.
 * @template Result
 * @param {Element} element
 * @param {() => Promise<Result>} work
 */
export async function whileBusy(element, work) {
  if (isBusy(element)) return undefined;
  element.setAttribute("aria-busy", "true");
  try {
    return await work();
  } finally {
    element.setAttribute("aria-busy", "false");
  }
}
