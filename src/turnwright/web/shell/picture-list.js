// The server, or publishing, puts the pack's own list in this file's place.

/** @type {import("./routes.js").Models["Portrayal"][]} */
export const portrayals = [];
