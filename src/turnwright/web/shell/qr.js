// Links for other devices, and their QR codes.

import { topFolder, withFileName } from "./addresses.js";
import { api, ApiError } from "./api.js";
import { h, lasting, svg } from "./dom.js";
import { say } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { visit } from "./visitor.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;
const PREFERRED = "address";
const LABEL = { en: "QR code of the link", zh: "链接的二维码" };

/** @type {Map<string, HTMLElement>} */
const codes = new Map();

/** The home page's addresses that other devices can open, the likeliest first. Needs `learnVisit`. */
export function reachableHomes() {
  const here = LOOPBACK.test(location.hostname) ? [] : [location.origin + topFolder()];
  const homes = [...new Set([...here, ...visit.addresses])];
  return [...new Set([...homes.filter((home) => home === recall(PREFERRED)), ...homes])];
}

/** Puts one of `reachableHomes` first, for every link that this browser hands out. @param {string} home */
export function preferHome(home) {
  remember(PREFERRED, home);
}

/**
 * A page's whole address. Where there are no `reachableHomes`, it opens only on this computer.
 * @param {string} [page] from the home page, such as `forest/#match=1`
 */
export function reachableAddress(page = "") {
  return (reachableHomes()[0] ?? location.origin + topFolder()) + withFileName(page);
}

/**
 * A square as wide as `--qr-size`. It hides itself if the server draws no code.
 * @param {string} link
 */
export function qrCode(link) {
  let box = codes.get(link);
  if (!box) {
    const style = { display: "block", flex: "none", width: "var(--qr-size, 11rem)", "aspect-ratio": 1 };
    codes.set(link, (box = lasting(h("span", { class: "qr", role: "img", style }))));
    fill(box, link);
  }
  box.setAttribute("aria-label", say(LABEL));
  return box;
}

/**
 * @param {HTMLElement} box
 * @param {string} link
 */
async function fill(box, link) {
  try {
    const { rows } = await api("POST /qr", { body: { link } });
    const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    const frame = { viewBox: `0 0 ${rows.length} ${rows.length}`, display: "block", "shape-rendering": "crispEdges" };
    const paper = svg("rect", { width: "100%", height: "100%", rx: 1.5, fill: "#fff" });
    box.append(svg("svg", frame, paper, svg("path", { d: squares.join(""), fill: "#000" })));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    box.hidden = true;
    if (error.code !== "not_found") codes.delete(link);
  }
}
