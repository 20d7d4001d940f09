// What a published site knows of itself. Publishing writes this module.

/**
 * @typedef {object} Site
 * @property {Record<string, string>} fixed by path, the answers that never change
 * @property {string | null} name the game's own, or empty. Null under a server
 */

/** @type {Site} */
export const site = { fixed: {}, name: null };
