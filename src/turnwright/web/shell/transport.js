// How a request leaves the page. Publishing puts `engine/client.js` in this module's place.

/** @type {(address: string, request: RequestInit) => Promise<Response>} */
export const send = (address, request) => fetch(address, request);
