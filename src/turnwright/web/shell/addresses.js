// The pages may be served from any folder of a host, so no address starts with "/".

const ROOT = new URL("..", import.meta.url);

/** @param {string} [path] from the home page, such as `forest/#match=1` */
export function pageAddress(path = "") {
  return ROOT.pathname + path;
}
