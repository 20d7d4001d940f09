// The row at the top of every screen.

import { gameName } from "../shell/brand.js";
import { button, topBar } from "../shell/ui.js";
import { showHelp } from "./guide.js";
import { soundIsOn, toggleSound } from "./sound.js";
import { t } from "./strings.js";

/**
 * @param {import("./types.js").View | undefined} view that of the match on the screen
 * @param {(() => void) | false} startAnother
 * @param {() => void} redraw
 */
export function bar(view, startAnother, redraw) {
  const switchSound = () => {
    toggleSound();
    redraw();
  };
  return topBar(
    gameName("forest"),
    button(soundIsOn() ? "🔊" : "🔇", switchSound, {
      kind: "quiet",
      "aria-label": t().sound,
      "aria-pressed": soundIsOn(),
      "data-key": "sound",
    }),
    button("?", () => showHelp(view), { kind: "quiet", "aria-label": t().help, "data-key": "help" }),
    startAnother && button(t().newInShort, startAnother, { kind: "quiet", "aria-label": t().newMatch, "data-key": "new" }),
  );
}
