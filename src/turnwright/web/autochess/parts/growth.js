// What a piece has earned in a run, and what is lent to it.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { t } from "../strings.js";
import { cardText } from "./short.js";

/** @import { Body, ListName } from "../types.js" */

/** @param {Pick<Body, "grown" | "granted">} piece */
export function growthMark({ grown = [], granted = [] }) {
  const hasGrown = grown.length > 0 || granted.some(({ origin }) => origin === "growth");
  return hasGrown && h("span", { class: "grown-mark", role: "img", "aria-label": t().hasGrown }, "▲");
}

/** @param {Body} piece */
export function growthSums({ grown = [] }) {
  const rows = grown.map(({ name, sum, total, lasting }) =>
    h("li", {}, h("b", {}, say(name)), h("span", {}, say(sum)), lasting !== total && h("small", {}, t().afterNext(lasting))),
  );
  return rows.length > 0 && h("section", { class: "growth" }, h("h3", {}, t().growth), h("ul", {}, rows));
}

/**
 * They have no place that a command could name, so they cannot be moved.
 * @param {Body["granted"]} granted
 * @param {ListName | "results"} list
 */
export function grantedRows(granted = [], list) {
  return granted
    .filter(({ goes_in }) => goes_in === list)
    .map(({ icon, name, card, short, origin, source, for_run }) =>
      h(
        "li",
        { class: "entry granted" },
        h("span", { class: "entry-icon" }, icon),
        h(
          "b",
          { class: "entry-name" },
          say(name),
          h("small", {}, t().origins[origin](say(source))),
          !for_run && h("small", {}, t().nextOnly),
        ),
        cardText({ card, short }),
      ),
    );
}
