// Lets a worker do chores between tasks, in spells so short that no task waits long.

// Time for the page to draw an answer, or to ask its next question.
const REST_MS = 30;

export class SpareTime {
  // Unlike a timer's, a port's messages come with no delay, and still after a task that is waiting.
  #turns = new MessageChannel();
  #resting = 0;
  /** @type {(() => boolean) | null} */
  #spell = null;
  #isTurnDue = false;

  constructor() {
    this.#turns.port1.onmessage = () => {
      this.#isTurnDue = false;
      if (this.#spell?.()) this.#askForTurn();
    };
  }

  /** @param {() => boolean} spell tells whether more is left */
  begin(spell) {
    this.#resting = setTimeout(() => {
      this.#spell = spell;
      this.#askForTurn();
    }, REST_MS);
  }

  end() {
    clearTimeout(this.#resting);
    this.#spell = null;
  }

  #askForTurn() {
    if (!this.#isTurnDue) this.#turns.port2.postMessage(null);
    this.#isTurnDue = true;
  }
}
