// Objects that are keyed by ids. An ordinary one seems to hold `constructor`, and mistakes `__proto__`.

/**
 * Takes the prototype from an object and from all within it, so that each has only its own keys.
 * @template Data
 * @param {Data} data as JSON could hold it
 * @returns {Data}
 */
export function bare(data) {
  if (typeof data !== "object" || data === null) return data;
  for (const part of Array.isArray(data) ? data : Object.values(Object.setPrototypeOf(data, null))) bare(part);
  return data;
}
