// Asks the server about a screen that keeps changing.

import { ApiError, isPassing } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { untilAnswered } from "../../shell/retry.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @typedef {{fault: ApiError | null, retry: () => void}} Asker */

/**
 * Keeps the answer to the latest question, and has one request out at a time. It keeps at a
 * question until the server answers, or refuses, or is asked another.
 * @template Question, Answer
 */
export class Latest {
  /**
   * Why the server refused the latest question.
   * @type {ApiError | null}
   */
  fault = null;
  #asked = "";
  /** @type {AbortController | null} */
  #waiting = null;
  /** @type {Answer | null} */
  #answer = null;

  /**
   * @param {(question: Question) => Promise<Answer>} ask
   * @param {() => void} redraw called when an answer comes
   */
  constructor(ask, redraw) {
    this.ask = ask;
    this.redraw = redraw;
  }

  /**
   * Null until the answer has come.
   * @param {Question} question
   */
  get(question) {
    const key = JSON.stringify(question);
    if (key === this.#asked) return this.#answer;
    if (this.#waiting) this.#waiting.abort();
    // The caller may go on to edit its own.
    else this.#send(key, structuredClone(question));
    return null;
  }

  retry() {
    [this.#asked, this.fault] = ["", null];
    this.redraw();
  }

  /**
   * @param {string} key
   * @param {Question} question
   */
  async #send(key, question) {
    [this.#asked, this.#answer, this.fault] = [key, null, null];
    this.#waiting = new AbortController();
    try {
      this.#answer = await untilAnswered(() => this.ask(question), this.#waiting.signal);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isPassing(error)) this.#asked = "";
      else this.fault = error;
    } finally {
      this.#waiting = null;
      this.redraw();
    }
  }
}

/**
 * What stands in for an answer: dots, or the refusal and a way to ask again.
 * @param {Asker | undefined} asker
 * @param {string} key the button's
 */
export function awaited(asker, key) {
  const fault = asker?.fault;
  return [
    h("p", { class: "muted" }, fault ? say(fault.text) : "…"),
    fault && fault.code !== "rules_changed" && button(t().retry, () => asker.retry(), { "data-key": key }),
  ];
}
