// Fetches a finished game's replay, and hands it to the player as a file.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { button, showError } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Replay, Saved } from "./types.js" */

const KEEP_LINK_MS = 60_000;

/** @param {Saved} saved */
export function addressOf({ kind, id }) {
  return `${kind === "run" ? "/autochess/runs" : "/forest/matches"}/${encodeURIComponent(id)}`;
}

/**
 * @param {Saved} saved
 * @returns {Promise<Replay>}
 */
export function savedReplay(saved) {
  return api(`${addressOf(saved)}/replay`, { token: saved.token });
}

/**
 * @param {() => Promise<Replay>} fetchReplay
 * @param {boolean} [inBar] where there is little room
 */
export function exportButton(fetchReplay, inBar = false) {
  const save = async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    await fetchReplay().then(download, showError);
    made.ariaBusy = "false";
  };
  const made = button(inBar ? t().exportShort : t().export, save, {
    kind: inBar ? "quiet" : undefined,
    "data-key": "export",
  });
  return made;
}

/** @param {Replay} replay */
function download(replay) {
  const holder = replay.kind === "forest" ? replay.record : replay.kind === "run" ? replay : replay.battle;
  const href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: "application/json" }));
  h("a", { href, download: `${replay.kind}-${holder.seed}.replay.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MS);
}
