// Loading the catalog, and looking things up in it.

import { api } from "../../shell/api.js";
import { gameName } from "../../shell/brand.js";
import { render } from "../../shell/dom.js";
import { untilAnswered } from "../../shell/retry.js";
import { button, showError, topBar } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Catalog, PieceCard } from "../types.js" */

/**
 * Opens a page once it has what it starts from. After a refusal it offers to try again.
 * @template Loaded
 * @param {HTMLElement} app
 * @param {() => Promise<Loaded>} load
 * @param {(loaded: Loaded) => unknown} open
 */
export function whenLoaded(app, load, open) {
  untilAnswered(load).then(open, (error) => {
    const retry = button(t().retry, () => whenLoaded(app, load, open));
    render(app, topBar(gameName("autochess"), retry));
    showError(error);
  });
}

/**
 * @param {HTMLElement} app
 * @param {(catalog: Catalog) => unknown} open
 */
export function withCatalog(app, open) {
  whenLoaded(app, () => api("GET /autochess/catalog"), open);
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
