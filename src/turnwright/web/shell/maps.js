// Objects that are keyed by ids. An ordinary one seems to hold `constructor`, and mistakes `__proto__`.

// With no prototype at all, an object would throw where an ordinary one turns into a string.
const NO_KEYS = Object.create(null, { [Symbol.toPrimitive]: { value: () => "[object Object]" } });

/**
 * Leaves an object, and all within it, with no keys but its own.
 * @template Data
 * @param {Data} data as JSON could hold it
 * @returns {Data}
 */
export function bare(data) {
  if (typeof data !== "object" || data === null) return data;
  for (const part of Array.isArray(data) ? data : Object.values(bareItself(data))) bare(part);
  return data;
}

/**
 * As `bare`, but for what is within it.
 * @param {object} thing
 * @returns {Record<string, any>}
 */
export function bareItself(thing) {
  return Object.setPrototypeOf(thing, NO_KEYS);
}
