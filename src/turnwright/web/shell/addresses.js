// The pages may be served from any folder of a host, so no address starts with "/".

/** @param {string} [path] from the home page, such as `forest/#match=1` */
export function pageAddress(path = "") {
  // Not worked out on loading: a report's file holds this module at an address with no folder.
  return new URL("..", import.meta.url).pathname + path;
}
