// Searching among cards, and choosing one.

import { h, render } from "../../shell/dom.js";
import { matches } from "../../shell/forms.js";
import { say } from "../../shell/i18n.js";
import { dialog } from "../../shell/ui.js";
import { t } from "../strings.js";
import { cardText, plainShort } from "./short.js";

/** @import { Card } from "../types.js" */

/**
 * @param {Card} card
 * @param {() => unknown} onclick
 * @param {string} [key]
 */
function cardButton(card, onclick, key) {
  // A button cannot hold the keywords, so it is stretched over the row, beneath them.
  return h(
    "div",
    { class: "entry choosable" },
    h("span", { class: "entry-icon" }, card.icon),
    h("button", { type: "button", class: "entry-name", "aria-description": say(card.card), "data-key": key, onclick }, say(card.name)),
    cardText(card),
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
    const found = cards.filter((each) => matches(search.value, [each.name, each.card, plainShort(each)]));
    render(list, found.length ? found.map(option) : h("p", { class: "muted" }, t().noMatch));
  }
  draw();
}
