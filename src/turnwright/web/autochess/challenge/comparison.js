// Both runs of a challenge side by side, once the friend's is over.

import { h, lasting, render } from "../../shell/dom.js";
import { button } from "../../shell/ui.js";
import { MARKS } from "../run/days.js";
import { figure } from "../run/parade.js";
import { t as runWords } from "../run/strings.js";
import { t } from "./strings.js";

/** @import { Models } from "../../shell/routes.js" */

/**
 * @param {Models["Comparison"]} comparison
 * @param {{challengeBack: () => unknown, onward: () => unknown}} handlers
 */
export function comparisonScreen({ mine, theirs }, { challengeBack, onward }) {
  const element = lasting(h("main", { class: "cover compared" }));
  const areChampions = mine.outcome === "won" && theirs.outcome === "won";
  const lead = mine.wins - theirs.wins || (areChampions ? theirs.days.length - mine.days.length : 0);

  function draw() {
    const rows = Array.from({ length: Math.max(mine.days.length, theirs.days.length) }, (_, index) =>
      h("tr", {}, h("th", { scope: "row" }, index + 1), dayOf(mine, index), dayOf(theirs, index)),
    );
    const head = h("tr", {}, h("th", { scope: "col" }, t().day), heading(t().you, mine), heading(theirs.name || t().friend, theirs));
    render(
      element,
      h("h2", {}, lead < 0 ? t().behind(theirs.name) : t().verdicts[lead ? "ahead" : "level"]),
      h(
        "div",
        { class: "both-runs", role: "region", tabindex: 0, "aria-label": t().sideBySide },
        h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
      ),
      h("small", { class: "muted" }, t().whoMet),
      h(
        "div",
        { class: "next-runs" },
        button(t().back, challengeBack, { kind: "primary", "data-key": "challenge" }),
        button(t().onward, onward, { "data-key": "own-run" }),
      ),
    );
  }
  return { element, draw };
}

/**
 * @param {string} name
 * @param {Models["RunCard"]} run
 */
function heading(name, { outcome, wins, days }) {
  return h("th", { scope: "col" }, h("bdi", {}, name), h("small", {}, outcome === "won" && "🏆 ", t().score(wins, days.length)));
}

/**
 * @param {Models["RunCard"]} run
 * @param {number} index
 */
function dayOf({ days }, index) {
  if (index >= days.length) return h("td", { class: "muted" }, index === days.length && h("small", {}, t().ended));
  const { result, team } = days[index];
  const mark = h("b", { role: "img", "aria-label": runWords().results[result] }, MARKS[result]);
  return h("td", { class: result }, h("div", {}, mark, h("ul", {}, team.map(figure))));
}
