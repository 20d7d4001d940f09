// The values that a sweep tries, written as the command takes them.

const MAX_VALUES = 50;

/**
 * Null if they cannot be read.
 * @param {string} typed such as `2, 4, 6` or `1..6`
 * @param {boolean} decimals whether they are allowed
 */
export function readValues(typed, decimals) {
  const parts = typed.normalize("NFKC").split(/[,、\s]+/).filter(Boolean);
  const values = [...new Set(parts.flatMap(spelledOut))].sort((a, b) => a - b);
  const readable = values.every(decimals ? Number.isFinite : Number.isSafeInteger);
  return readable && values.length > 1 && values.length <= MAX_VALUES ? values : null;
}

/** @param {number} now the value in the content */
export function valuesAround(now) {
  const step = Number.isInteger(now) ? Math.max(1, Math.round(now / 4)) : now / 4;
  const around = [-2, -1, 0, 1, 2].map((steps) => Number((now + steps * step).toFixed(4)));
  return around.filter((tried) => tried > 0 || tried >= now || now < 0).join(", ");
}

/** @param {string} part */
function spelledOut(part) {
  const range = /^(-?\d{1,9})\.\.(-?\d{1,9})$/.exec(part);
  if (!range) return [Number(part)];
  const [low, high] = range.slice(1).map(Number).sort((a, b) => a - b);
  return Array.from({ length: Math.min(high - low, MAX_VALUES) + 1 }, (_, step) => low + step);
}
