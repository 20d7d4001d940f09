// What a published site knows of itself. Publishing writes this module.

/** @type {{long: string[]}} `long` has the routes whose work must not hold up a tap */
export const site = { long: [] };
