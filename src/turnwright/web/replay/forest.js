// Shows a match on DarkForest's own screen.

import { pressKey } from "../forest/controls.js";
import { Watcher } from "../forest/watch.js";

/** @import { Replay, Screen } from "./types.js" */

/**
 * @param {Extract<Replay, {kind: "forest"}>} replay
 * @param {() => void} leave
 * @returns {Screen}
 */
export function screenOf(replay, leave) {
  const watcher = new Watcher(replay.record, leave);
  return {
    element: watcher.element,
    draw: () => watcher.draw(),
    start: () => watcher.playback.toggle(),
    stop: () => watcher.playback.stop(),
    onKey: pressKey,
  };
}
