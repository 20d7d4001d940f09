// An icon that has a picture is still a string, so pages join it with words as they do any icon.
// Invisible signs around it name the picture, and `h()` draws that in its place.

const [OPEN, CLOSE, ZERO, ONE] = "\u2063\u2064\u2061\u2062";
const MARKED = /\u2063([^\u2063\u2064]*)\u2064([\u2061\u2062]+)/g;

/** A mark holds only a place in this list, so no player's text can name an address. @type {string[]} */
const addresses = [];
/** @type {Set<string>} */
const failed = new Set();

/** @param {string} icon @param {string} address */
export function marked(icon, address) {
  if (!addresses.includes(address)) addresses.push(address);
  const digits = addresses.indexOf(address).toString(2);
  return OPEN + icon + CLOSE + digits.replaceAll("0", ZERO).replaceAll("1", ONE);
}

/** With icons for its pictures. @param {string} text */
export function unmarked(text) {
  return text.includes(OPEN) ? text.replace(MARKED, "$1") : text;
}

/**
 * Its pictures, and the words between them. One that would not load is words again.
 * @param {string} text
 * @returns {(string | {icon: string, address: string})[]}
 */
export function partsOf(text) {
  if (!text.includes(OPEN)) return [text];
  const parts = text.split(MARKED).map((piece, at, all) => {
    if (at % 3 !== 1) return at % 3 ? "" : piece;
    const address = addresses[parseInt(all[at + 1].replaceAll(ZERO, "0").replaceAll(ONE, "1"), 2)];
    return address && !failed.has(address) ? { icon: piece, address } : piece;
  });
  return parts.filter(Boolean);
}

/** @param {string} address */
export function giveUp(address) {
  failed.add(address);
}
