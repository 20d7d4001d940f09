// The pages may be served from any folder of a host, so no address starts with "/".

/** Publishing names the home page's file in each page. Null on the server. */
const publishedHome = () => document.querySelector('meta[name="home"]')?.getAttribute("content") ?? null;

/** Not worked out on loading: a report's file holds this module at an address with no folder. */
export const topFolder = () => new URL("..", import.meta.url).pathname;

/**
 * Game portals serve no folder's index, so a published site's links name the file.
 * @param {string} path from the top folder
 */
export function withFileName(path) {
  const [page] = path.split(/[?#]/);
  const home = publishedHome();
  if (home === null || /[^/]$/.test(page)) return path;
  return (page ? `${page}index.html` : home) + path.slice(page.length);
}

/** @param {string} [path] from the top folder, such as `forest/#match=1`. By default the home page */
export function pageAddress(path = "") {
  return topFolder() + withFileName(path);
}
