// The saved entries' card text, which is fetched when it is first wanted.

import { api } from "../shell/api.js";
import { store } from "./store.js";

/** @import { Place } from "./types.js" */

/** By what was asked, and null while it is on its way. @type {Map<string, any>} */
let answers = new Map();
let answersAbout = store.content;

/**
 * @template Answer
 * @param {string} question
 * @param {() => Promise<Answer>} ask
 * @returns {Answer | null} null until `store.onCards` is called
 */
function fetched(question, ask) {
  if (answersAbout !== store.content) [answers, answersAbout] = [new Map(), store.content];
  const kept = answers;
  if (!kept.has(question)) {
    kept.set(question, null);
    const arrived = (/** @type {Answer} */ answer) => {
      kept.set(question, answer);
      store.onCards();
    };
    // A server that is away is reported by the next thing that the designer does.
    ask().then(arrived, () => kept.delete(question));
  }
  return kept.get(question) ?? null;
}

/** @param {Place} place */
export function savedCard({ section, id }) {
  return fetched(`${section}/${id}`, () => api("GET /workbench/card", { query: { section, id } }));
}

export function savedCards() {
  return fetched("all", () => api("GET /workbench/cards"));
}
