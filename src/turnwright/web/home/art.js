// The title screen's pictures.

import { svg } from "../shell/dom.js";

/**
 * @param {string} viewBox
 * @param {string} name
 * @param {...import("../shell/dom.js").Child} shapes
 */
function picture(viewBox, name, ...shapes) {
  const frame = { viewBox, class: name, preserveAspectRatio: "xMidYMax slice" };
  return svg("svg", { ...frame, "aria-hidden": true }, ...shapes);
}

/**
 * A row of firs whose heights wander without repeating.
 * @param {{width: number, ground: number, height: number, fill: string}} row
 */
function firs({ width, ground, height, fill }) {
  let d = `M0 ${ground}H${width}v200H0z`;
  for (let x = 0; x < width + height; x += height * 0.36) {
    const tier = (height * (1 + 0.3 * Math.sin(x * 12.9 + ground))) / 4;
    for (let n = 0; n < 4; n++) {
      const half = tier * (0.95 - n * 0.18);
      d += `M${x - half} ${ground + 1 - n * tier * 0.85}l${half} ${-tier * 1.6}l${half} ${tier * 1.6}z`;
    }
  }
  return svg("path", { d, fill });
}

export function skyline() {
  const stars = Array.from({ length: 70 }, (_, n) =>
    svg("circle", {
      class: "star",
      cx: (n * n * 97 + n * 211) % 1600,
      cy: (n * n * 53 + n * 31) % 560,
      r: 0.8 + (n % 3) * 0.5,
      style: { "animation-delay": `${-n * 0.37}s` },
    }),
  );
  return picture(
    "0 0 1600 900",
    "skyline",
    stars,
    firs({ width: 1600, ground: 760, height: 150, fill: "#14232f" }),
    firs({ width: 1600, ground: 840, height: 190, fill: "#0c161f" }),
    firs({ width: 1600, ground: 920, height: 230, fill: "#060a0f" }),
  );
}

export function forestArt() {
  /** @type {(x: number, y: number) => SVGElement} */
  const eyes = (x, y) =>
    svg(
      "g",
      { class: "eyes", style: { "animation-delay": `${-x / 40}s` } },
      [x, x + 9].map((cx) => svg("ellipse", { cx, cy: y, rx: 2.6, ry: 1.5 })),
    );
  return picture(
    "0 0 360 190",
    "art",
    svg("circle", { cx: 290, cy: 70, r: 15, fill: "#d5e4dc" }),
    firs({ width: 360, ground: 125, height: 62, fill: "#163530" }),
    firs({ width: 360, ground: 165, height: 78, fill: "#091815" }),
    [62, 42, 24].map((r) => svg("circle", { class: "glow", cx: 186, cy: 146, r })),
    svg("path", { d: "M160 186l6-30a7 7 0 1 1 8 0l10 4 2-12 2 1-1 16-11-1 5 22z", fill: "#030706" }),
    svg("path", { d: "M187 134q8 10 0 15q-8-5 0-15", fill: "#ffd98a" }),
    eyes(58, 150),
    eyes(288, 160),
  );
}

export function autochessArt() {
  const cells = Array.from({ length: 32 }, (_, n) => {
    const [x, y] = [n % 8, Math.floor(n / 8)];
    const cell = { x: x * 45 + 2, y: y * 45 + 8, width: 41, height: 41, rx: 6 };
    return svg("rect", { ...cell, fill: x < 4 ? "#5b9be8" : "#ea6a78", opacity: (x + y) % 2 ? 0.1 : 0.2 });
  });
  /** @type {[string, number, number][]} */
  const pieces = [["🧙", 1, 1], ["🐺", 3, 2], ["🛡️", 2, 3], ["🐉", 6, 1], ["🐻", 4, 2], ["🏹", 6, 3], ["🔥", 4, 1]];
  return picture(
    "0 0 360 190",
    "art",
    cells,
    pieces.map(([icon, x, y]) =>
      svg(
        "text",
        { class: "piece", x: x * 45 + 22, y: y * 45 + 39, style: { "animation-delay": `${-x * 0.3}s` } },
        icon,
      ),
    ),
  );
}
