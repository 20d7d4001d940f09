// The way into a challenge, and from its end to the next.

import { api } from "../../shell/api.js";
import { untilAnswered } from "../../shell/retry.js";
import { Session } from "../run/session.js";
import { comparisonScreen } from "./comparison.js";
import { invitationScreen, refusalScreen } from "./invitation.js";
import { asMessage } from "./links.js";
import { sendChallenge } from "./sending.js";
import { t } from "./strings.js";

/**
 * @typedef {Omit<import("../lesson/lesson.js").Stage, "beforeRun"> & {enter: (run: Session) => Promise<unknown>}} Stage
 *   `leave` shows the menu, and `enter` a run that has just begun
 */

export class Challenges {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * Throws an `ApiError` if the text holds none that opens here.
   * @param {string} text
   * @param {Session | null} held
   */
  async invite(text, held) {
    const accept = () => this.stage.attempt(() => this.#accept(text));
    this.stage.show(await invitationScreen(text, { accept, decline: () => this.#decline(), midRun: Boolean(held?.dayReached) }));
  }

  /**
   * The link stays in the address until it is answered, so that a reload finds it again.
   * @param {string} code
   * @param {Session | null} held
   */
  followLink(code, held) {
    return this.invite(code, held).catch((error) => this.stage.show(refusalScreen(error, () => this.#decline())));
  }

  /** @param {Session} run one that is over */
  send({ ticket, view }) {
    return this.stage.attempt(() => sendChallenge(ticket, view.challenger ? t().back : t().challenge));
  }

  /**
   * @param {Session} run a challenge that is over
   * @param {() => unknown} onward
   */
  async compare(run, onward) {
    this.stage.show(comparisonScreen(await comparisonOf(run), { challengeBack: () => this.send(run), onward }));
  }

  /** @param {Session} run a challenge that is over */
  retry(run) {
    return this.stage.attempt(async () => this.#accept((await comparisonOf(run)).code));
  }

  /** @param {string} text */
  async #accept(text) {
    await this.stage.enter(await Session.begun(await api("POST /autochess/challenges", { body: asMessage(text) })));
  }

  #decline() {
    history.replaceState(null, "", location.pathname);
    this.stage.leave();
  }
}

/** @param {Session} run */
function comparisonOf({ ticket: { id, token } }) {
  return untilAnswered(() => api("GET /autochess/challenges/{id}", { path: { id }, token }));
}
