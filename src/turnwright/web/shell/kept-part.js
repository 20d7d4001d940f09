// Spares a redraw the building of a large part that seldom changes.

import { lasting } from "./elements.js";
import { language } from "./i18n.js";
import { patch } from "./patch.js";

/**
 * Gives a function that draws one lasting element. It calls `build` only when `shown` or the language
 * has changed, so `shown` must hold, as plain data, all that varies in the part and in its handlers.
 * @returns {(shown: unknown, build: () => Element) => Node}
 */
export function keptPart() {
  /** @type {Node | undefined} */
  let part;
  let drawn = "";
  return (shown, build) => {
    const wanted = JSON.stringify([language(), shown]);
    if (!part) part = lasting(build());
    else if (wanted !== drawn) patch(part, build());
    drawn = wanted;
    return part;
  };
}
