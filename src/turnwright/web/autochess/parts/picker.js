// Searching among cards, and choosing one.

import { h, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { dialog } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Text } from "../../shell/i18n.js" */
/** @import { Card } from "../types.js" */

/**
 * Whether each word of the query is in one of the texts, in either language.
 * @param {string} query
 * @param {Text[]} texts
 */
export function matches(query, texts) {
  const fold = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const all = fold(texts.map(({ en, zh }) => `${en} ${zh}`).join(" "));
  return fold(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

/**
 * @param {string} title
 * @param {Card[]} cards
 * @param {(id: string) => void} choose
 */
export function pickCard(title, cards, choose) {
  const list = h("div", { class: "picker" });
  const search = h("input", {
    type: "search",
    placeholder: t().search,
    "aria-label": t().search,
    oninput: draw,
  });
  const box = dialog(title, [search, list]);

  /** @param {Card} card */
  function option({ id, icon, name, card }) {
    const onclick = () => {
      box.close();
      choose(id);
    };
    return h(
      "button",
      { type: "button", class: "entry", onclick },
      h("span", { class: "entry-icon" }, icon),
      h("b", { class: "entry-name" }, say(name)),
      h("span", { class: "card-text" }, say(card)),
    );
  }

  function draw() {
    const found = cards.filter(({ name, card }) => matches(search.value, [name, card]));
    render(list, found.length ? found.map(option) : h("p", { class: "muted" }, t().noMatch));
  }
  draw();
}
