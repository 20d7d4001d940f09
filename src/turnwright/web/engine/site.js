// What a published site knows of itself. Publishing writes this module.

/**
 * @typedef {object} Site
 * @property {string[]} long the routes whose work must not hold up a tap
 * @property {string | null} name the game's own, or empty. Null under a server
 */

/** @type {Site} */
export const site = { long: [], name: null };
