// Showing a team's code, and taking one in.

import { api } from "../../shell/api.js";
import { h, lasting } from "../../shell/dom.js";
import { copyField, submission } from "../../shell/forms.js";
import { button, dialog } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Side, Team } from "../types.js" */

/** @type {(code: string, side: Side) => Promise<Team>} */
export const readCode = (code, side) => api("POST /autochess/teams/decode", { body: { code, side } });

/** @type {(team: Team, side: Side) => Promise<string>} */
export const writeCode = async (team, side) => (await api("POST /autochess/teams/encode", { body: { team, side } })).code;

/** @param {string} code */
export function codeBox(code) {
  const label = t().teamCode;
  const field = lasting(h("textarea", { class: "code", readonly: true, rows: 1, "aria-label": label }, code));
  const status = lasting(h("span", { class: "card-text", role: "status" }));
  const copy = async () => (status.textContent = (await copyField(field)) ? t().copied : t().copyByHand);
  return h("div", { class: "code-box" }, field, button(t().copy, copy), status);
}

/**
 * @param {string} title
 * @param {Side} side
 * @param {(team: Team) => unknown} take
 * @param {Child} [above]
 */
export function askForCode(title, side, take, above) {
  askToPaste(title, t().loadCode, above, async (text) => take(await readCode(text, side)));
}

/**
 * The dialog stays open after a bad code, so that it can be mended.
 * @param {string} title
 * @param {string} action
 * @param {Child} above
 * @param {(text: string) => Promise<unknown>} take
 */
export function askToPaste(title, action, above, take) {
  const prompt = t().pasteCode;
  const field = h("input", { class: "code", placeholder: prompt, spellcheck: "false", autocomplete: "off", "aria-label": prompt });
  const { submit, fault, onsubmit } = submission(action, async () => {
    await take(field.value);
    box.close();
  });
  const form = h("form", { onsubmit }, field, h("div", { class: "actions" }, submit, fault));
  const box = dialog(title, h("div", {}, above, form));
}
