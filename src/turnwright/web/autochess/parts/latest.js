// Asks the server about a screen that keeps changing.

import { showError } from "../../shell/ui.js";

/**
 * Keeps the answer to the latest question, and has one request out at a time.
 * @template Question, Answer
 */
export class Latest {
  #asked = "";
  #waiting = false;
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
    if (this.#waiting) return null;
    [this.#asked, this.#answer, this.#waiting] = [key, null, true];
    this.ask(question)
      .then((answer) => (this.#answer = answer), showError)
      .finally(() => {
        this.#waiting = false;
        this.redraw();
      });
    return null;
  }
}
