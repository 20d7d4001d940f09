// Tells what was just bought, sold or merged. A toast would hide the purse.

import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { lookUp } from "../parts/catalog.js";
import { t } from "./strings.js";

/** @import { Catalog } from "../types.js" */
/** @import { RunView } from "./types.js" */

const LINE_MS = 2200;

export class Receipt {
  element = lasting(h("p", { class: "toast receipt", role: "status" }));
  #timer = 0;

  /**
   * @param {Catalog} catalog
   * @param {RunView["events"]} events
   */
  show(catalog, events) {
    const lines = events.flatMap((event) => lineOf(catalog, event) ?? []);
    if (!lines.length) return;
    render(this.element, lines.join(" · "));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => render(this.element), LINE_MS * lines.length);
  }
}

/**
 * @param {Catalog} catalog
 * @param {Record<string, any>} event
 */
function lineOf({ pieces, recipes }, event) {
  const ware = () => say((event.kind === "card" ? lookUp(recipes, event.id) : lookUp(pieces, event.id)).name);
  if (event.type === "bought") return t().bought(ware(), event.price);
  if (event.type === "sold") return t().sold(ware(), event.refund);
  if (event.type === "merged") return t().merged(say(lookUp(pieces, event.piece).name), "★".repeat(event.stars));
  return null;
}
