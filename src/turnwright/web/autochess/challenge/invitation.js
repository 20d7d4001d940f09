// What a friend sees before taking up a challenge. Nothing has started or changed yet.

import { api, ApiError, isPassing } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { untilAnswered } from "../../shell/retry.js";
import { button } from "../../shell/ui.js";
import { t as coverWords } from "../run/cover-strings.js";
import { parade } from "../run/parade.js";
import { asMessage } from "./links.js";
import { t } from "./strings.js";

/** @typedef {{accept: () => unknown, decline: () => unknown, midRun: boolean}} Choices */

/**
 * Throws an `ApiError` that says why, if the text holds no challenge that opens here.
 * @param {string} text
 * @param {Choices} choices
 */
export async function invitationScreen(text, { accept, decline, midRun }) {
  const { challenger, difficulty } = await untilAnswered(() => api("POST /autochess/challenges/read", { body: asMessage(text) }));
  const { name, wins, days, outcome } = challenger;
  const element = lasting(h("main", { class: "cover invited" }));
  const draw = () =>
    render(
      element,
      h(
        "section",
        {},
        parade(days[days.length - 1].team),
        h("h2", {}, t().from(name)),
        h("p", { class: "challenge" }, outcome === "won" && "🏆 ", coverWords().summary(wins, days.length, say(difficulty))),
      ),
      h(
        "section",
        {},
        h("p", {}, t().terms(days.length)),
        midRun && h("p", { class: "muted" }, coverWords().staysSaved),
        button(t().accept, accept, { kind: "primary", "data-key": "accept" }),
        button(t().decline, decline, { kind: "quiet", "data-key": "decline" }),
      ),
    );
  return { element, draw, cover: true };
}

/**
 * A link's refusal stays on show, where a toast would be missed.
 * @param {unknown} error
 * @param {() => unknown} leave
 */
export function refusalScreen(error, leave) {
  if (!(error instanceof ApiError) || isPassing(error)) throw error;
  const element = lasting(h("main", { class: "cover invited unloaded" }));
  const draw = () =>
    render(
      element,
      h("section", {}, h("h2", {}, t().unopened), h("p", { role: "alert" }, say(error.text))),
      h("section", {}, button(coverWords().menu, leave, { kind: "primary", "data-key": "decline" })),
    );
  return { element, draw, cover: true };
}
