// The dialog that gives a finished run's link. The clipboard and Share may be refused, so it shows too.

import { api, ApiError } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { copyField } from "../../shell/forms.js";
import { say } from "../../shell/i18n.js";
import { qrCode, reachableHomes } from "../../shell/qr.js";
import { recall, remember } from "../../shell/storage.js";
import { button, dialog } from "../../shell/ui.js";
import { learnVisit } from "../../shell/visitor.js";
import { admission, linkTo } from "./links.js";
import { t } from "./strings.js";

const NAME = "autochess.challenger_name";
const MAX_NAME_LENGTH = 20;
const MAX_SCANNED_LENGTH = 1500;
const TYPING_MS = 250;

/**
 * @param {{id: string, token: string}} ticket
 * @param {string} title
 */
export async function sendChallenge({ id, token }, title) {
  /** @param {string} name */
  const ask = (name) => api("POST /autochess/challenges/{id}/code", { path: { id }, token, body: { name } });
  const kept = recall(NAME);
  let signed = typeof kept === "string" ? kept.slice(0, MAX_NAME_LENGTH) : "";
  const [{ code, outdated }] = await Promise.all([ask(signed), learnVisit()]);

  let typing = 0;
  function oninput() {
    clearTimeout(typing);
    typing = setTimeout(sign, TYPING_MS);
  }
  const name = h("input", { value: signed, maxlength: MAX_NAME_LENGTH, autocomplete: "nickname", oninput, "data-key": "name" });
  const field = h("textarea", { class: "code", readonly: true, rows: 2, "aria-label": t().link, onfocus: ({ target }) => target.select(), "data-key": "link" });
  const [status, square] = [h("p", { role: "status" }), h("div", { class: "square" })].map(lasting);
  const isReachable = reachableHomes().length > 0;

  /** @param {string} link */
  function show(link) {
    field.value = link;
    status.textContent = "";
    render(square, isReachable && admission() && link.length <= MAX_SCANNED_LENGTH && qrCode(link));
  }

  /** Brings the link up to the name that is typed, and tells whether it could. @returns {Promise<boolean>} */
  async function sign() {
    const wanted = name.value;
    if (wanted === signed) return true;
    try {
      const made = await ask(wanted);
      if (name.value !== wanted) return sign();
      if (signed !== wanted) show(linkTo(made.code));
      remember(NAME, (signed = wanted));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status.textContent = say(error.text);
      return false;
    }
  }

  async function copy() {
    if (await sign()) status.textContent = (await copyField(field)) ? t().copied : t().copyByHand;
  }

  async function share() {
    if (!(await sign())) return;
    // An AbortError means that the player closed the system's sheet.
    await navigator.share({ text: t().shareText, url: field.value }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  }

  show(linkTo(code));
  const notes = [outdated && t().outdated, isReachable ? admission() && t().letsIn : t().onlyHere];
  const form = h(
    "div",
    {},
    h("p", {}, t().explained),
    h("label", {}, t().name, name),
    field,
    h(
      "div",
      { class: "ways" },
      button(t().copy, copy, { kind: "primary", "data-key": "copy-link" }),
      "share" in navigator && button(t().share, share, { "data-key": "share" }),
    ),
    status,
    notes.map((note) => note && h("p", { class: "muted", role: "note" }, note)),
  );
  // Not the name's field, which would bring up a phone's keyboard over the link.
  dialog(title, h("div", { class: "challenge-link", tabindex: -1, autofocus: true }, form, square));
}
