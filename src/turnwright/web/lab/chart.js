// Draws a report's figure with Plotly, in the page's colours and language.

import { h, lasting } from "../shell/dom.js";
import { say } from "../shell/i18n.js";

/** @typedef {Record<string, any>} Figure Plotly's `data` and `layout` */

const PLOT_OPTIONS = { displayModeBar: false, responsive: true, showTips: false };
// A grid of numbers scrolls sideways on a phone, rather than shrink past reading.
const CELL_PIXELS = 36;
const MARGIN_PIXELS = 66;
const LONG_LABEL_PIXELS = 64;
const SHORT_LABEL = 3;

/** @param {Figure} figure */
export function chart(figure) {
  const { data, layout = {} } = labelled(figure);
  const columns = data[0]?.z?.[0]?.length ?? 0;
  const hasLongLabels = layout.yaxis?.ticktext?.some((/** @type {string} */ label) => label.length > SHORT_LABEL);
  const aside = MARGIN_PIXELS + (hasLongLabels ? LONG_LABEL_PIXELS : 0);
  const style = {
    height: `${layout.height ?? 360}px`,
    "min-width": `${columns && aside + columns * CELL_PIXELS}px`,
  };
  const plot = lasting(h("div", { class: "chart", style }));
  // Plotly measures the element, which must be in the page by then.
  queueMicrotask(() => plot.isConnected && plotly().newPlot(plot, data, themed(layout), PLOT_OPTIONS));
  return h("div", { class: "scroller" }, plot);
}

/** @param {Element} parent whose charts are about to be replaced */
export function releaseCharts(parent) {
  for (const plot of parent.querySelectorAll(".chart")) plotly().purge(plot);
}

function plotly() {
  return /** @type {any} */ (window).Plotly;
}

/**
 * Picks each label's language. Plotly reads tags in labels, so they are escaped.
 * @param {any} value
 * @param {string} [key]
 * @returns {any}
 */
function labelled(value, key = "") {
  if (typeof value === "string" && !key.endsWith("template")) {
    return value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  }
  if (Array.isArray(value)) return value.map((part) => labelled(part));
  if (value === null || typeof value !== "object") return value;
  if ("en" in value && "zh" in value) return labelled(say(value));
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, labelled(part, name)]));
}

/** @param {any} layout */
function themed(layout) {
  const page = getComputedStyle(document.documentElement);
  const line = page.getPropertyValue("--line");
  const axis = { automargin: true, fixedrange: true, gridcolor: line, zerolinecolor: line };
  return {
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { color: page.getPropertyValue("--ink"), family: page.getPropertyValue("--font-body") },
    margin: { l: 50, r: 16, t: 12, b: 50, pad: 4 },
    showlegend: false,
    dragmode: false,
    ...layout,
    xaxis: { ...axis, ...layout.xaxis },
    yaxis: { ...axis, ...layout.yaxis },
  };
}
