// The values that a sweep is offered.

/** @param {number} now the value in the content */
export function valuesAround(now) {
  const step = Number.isInteger(now) ? Math.max(1, Math.round(now / 4)) : now / 4;
  const around = [-2, -1, 0, 1, 2].map((steps) => Number((now + steps * step).toFixed(4)));
  return around.filter((tried) => tried > 0 || tried >= now || now < 0).join(", ");
}
