// Every auto chess page starts from the catalog.

import { api } from "../../shell/api.js";
import { render } from "../../shell/dom.js";
import { button, showError, topBar } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Catalog, PieceCard } from "../types.js" */

/**
 * @param {HTMLElement} app
 * @param {(catalog: Catalog) => unknown} open
 */
export function withCatalog(app, open) {
  api("GET /autochess/catalog").then(open, (error) => {
    const retry = button(t().retry, () => withCatalog(app, open));
    render(app, topBar(t().title, retry));
    showError(error);
  });
}

/**
 * @template {{id: string}} Listed
 * @param {Listed[]} cards
 * @param {string} id one that the server has named
 */
export function lookUp(cards, id) {
  return /** @type {Listed} */ (cards.find((card) => card.id === id));
}

/**
 * @param {Catalog} catalog
 * @param {Pick<PieceCard, "traits">} piece
 */
export function traitsOf(catalog, { traits = [] }) {
  return catalog.traits.filter(({ id }) => traits.includes(id));
}
