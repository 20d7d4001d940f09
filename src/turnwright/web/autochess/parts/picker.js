// Searching among cards, and choosing one.

import { h, render } from "../../shell/dom.js";
import { matches } from "../../shell/forms.js";
import { say } from "../../shell/i18n.js";
import { dialog } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Card } from "../types.js" */

/**
 * @param {Card} card
 * @param {() => unknown} onclick
 * @param {string} [key]
 */
export function cardButton({ icon, name, card }, onclick, key) {
  return h(
    "button",
    { type: "button", class: "entry", "data-key": key, onclick },
    h("span", { class: "entry-icon" }, icon),
    h("b", { class: "entry-name" }, say(name)),
    h("span", { class: "card-text" }, say(card)),
  );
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
  function option(card) {
    return cardButton(card, () => {
      box.close();
      choose(card.id);
    });
  }

  function draw() {
    const found = cards.filter(({ name, card }) => matches(search.value, [name, card]));
    render(list, found.length ? found.map(option) : h("p", { class: "muted" }, t().noMatch));
  }
  draw();
}
