// Whole teams that come from outside the sandbox: by a link, or at random.

import { api } from "../../shell/api.js";
import { untilAnswered } from "../../shell/retry.js";
import { showError } from "../../shell/ui.js";
import { readCode } from "../parts/codes.js";
import { SIDES } from "../types.js";

/** @import { Draft } from "./draft.js" */

/**
 * A team that came from a code stays, and gets an opponent with no more pieces.
 * @param {Draft} draft
 */
export async function randomTeams(draft) {
  const drawn = await api("POST /autochess/random-teams", { body: {} });
  const { guest, teams } = draft;
  if (!guest) return drawn;
  for (const side of SIDES) drawn[side].units.splice(teams[guest].units.length);
  return { ...drawn, [guest]: teams[guest] };
}

/**
 * `?left=CODE&right=CODE` places those teams, once: a reload must not undo later edits.
 * @param {Draft} draft
 */
export async function takeLinkedTeams(draft) {
  const address = new URL(location.href);
  for (const side of SIDES) {
    const code = address.searchParams.get(side);
    address.searchParams.delete(side);
    const team = code && (await untilAnswered(() => readCode(code, side)).catch(showError));
    if (team) draft.change(() => draft.welcome(team, side));
  }
  if (address.href === location.href) return;
  history.replaceState(null, "", address);
  // Someone who follows a link has come to fight.
  if (draft.guest && !draft.canFight) {
    await randomTeams(draft).then((teams) => draft.change(() => (draft.teams = teams)), showError);
  }
}
