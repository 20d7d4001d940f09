// How a request leaves the page. Publishing puts `engine/client.js` in this module's place.

/** @type {(address: string, request: RequestInit) => Promise<Pick<Response, "ok" | "status" | "text">>} */
export const send = (address, request) => fetch(address, request);
