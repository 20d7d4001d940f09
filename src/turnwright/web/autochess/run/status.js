// The day, the wins, the lives, the purse and both sides' relics.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { cardText } from "../parts/short.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

/** @import { Catalog, Side } from "../types.js" */
/** @import { RunView } from "./types.js" */

/** @param {number} amount */
export function coins(amount) {
  return h("span", { class: "coins", role: "img", "aria-label": t().gold(amount) }, amount);
}

/**
 * @param {Catalog} catalog
 * @param {RunView} view
 */
export function statusBar({ run }, { day, wins, lives, gold, income, teams, team_size }) {
  /** @type {(label: string, text: string, kind?: string) => HTMLElement} */
  const gauge = (label, text, kind) =>
    h("b", { class: ["gauge", kind], role: "img", "aria-label": label, title: label }, text);
  const fielded = teams.left.units.length;
  const explain = () => dialog(t().gold(gold), h("p", {}, t().income(income, run)));
  return [
    h(
      "div",
      { class: "gauges" },
      h("b", { class: "day" }, t().day(day)),
      gauge(t().teamSize(fielded, team_size), `👥 ${fielded}/${team_size}`),
      gauge(t().wins(wins, run.wins_needed), `🏆 ${wins}/${run.wins_needed}`),
      gauge(t().lives(lives), `❤️ ${lives}`, "lives"),
    ),
    button([coins(gold), h("small", {}, t().tomorrow(income.base + income.interest))], explain, {
      class: "button purse",
      "data-key": "purse",
    }),
  ];
}

/**
 * @param {Catalog} catalog
 * @param {string[]} ids
 * @param {Side} side
 */
export function relicButtons({ relics }, ids, side) {
  return ids.map((id) => {
    const { icon, name, card, short } = lookUp(relics, id);
    const title = `${common().side[side]} · ${say(name)}`;
    return button(icon, () => dialog(`${icon} ${title}`, cardText({ card, short })), {
      class: "relic",
      title,
      "aria-label": title,
      "data-key": `relic-${side}-${id}`,
    });
  });
}

/**
 * Why pieces have left the board, or will. It stays until the next command.
 * @param {RunView} view
 */
export function sizeNotice({ events, teams, team_size }) {
  const crowded = teams.left.units.length > team_size;
  if (!crowded && !events.some((event) => event.type === "team_shrank")) return null;
  const words = crowded ? t().crowded(team_size) : t().shrank(team_size);
  return h("div", { class: "hint-bubble", role: "status" }, h("p", {}, words));
}
