// Fetches a finished game's replay, and hands it to the player as a file.

import { api } from "../shell/api.js";
import { whileBusy } from "../shell/busy.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { showError } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Replay, Saved } from "./types.js" */

/**
 * @param {Saved} saved
 * @returns {Promise<Replay>}
 */
export function savedReplay({ kind, id, token }) {
  const route = kind === "run" ? "GET /autochess/runs/{id}/replay" : "GET /forest/matches/{id}/replay";
  return api(route, { path: { id }, token });
}

/**
 * @param {() => Promise<Replay>} fetchReplay
 * @param {boolean} [inBar] where there is little room
 */
export function exportButton(fetchReplay, inBar = false) {
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) => whileBusy(currentTarget, () => fetchReplay().then(handOver, showError));
  const attributes = { type: "button", class: ["button", inBar && "quiet"], "data-key": "export", onclick };
  return h("button", attributes, inBar ? t().exportShort : t().export);
}

/** @param {Replay} replay */
function handOver(replay) {
  const holder = replay.kind === "forest" ? replay.record : replay.kind === "run" ? replay : replay.battle;
  const contents = new Blob([JSON.stringify(replay)], { type: "application/json" });
  download(`${replay.kind}-${holder.seed}.replay.json`, contents);
}
