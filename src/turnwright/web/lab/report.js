// Draws a report, alike on the lab page and in the offline file.

import { h, render } from "../shell/dom.js";
import { defineStrings, say } from "../shell/i18n.js";
import { chart, releaseCharts } from "./chart.js";

/** @import { Models } from "../shell/routes.js" */
/** @typedef {Models["FindingView"]} Finding */
/** @typedef {Models["TableView"]} Table */
/** @typedef {Table["rows"][number][number]} Cell */
/** @typedef {{log: Models["Text"][], file: string}} Embedded */
/** @typedef {Models["ReportView"] & {embedded?: Record<string, Embedded>}} Report */

const SHORT_TABLE_ROWS = 25;
const MOST_COLUMNS_ON_A_PHONE = 2;
const SHORT_CELL = 8;
const words = defineStrings(
  {
    watch: "Watch",
    log: "Read the log",
    file: "Save the replay file",
    contents: "Contents",
    table: (/** @type {number} */ rows) => `The numbers (${rows})`,
  },
  {
    watch: "看回放",
    log: "查看记录",
    file: "保存回放文件",
    contents: "目录",
    table: (rows) => `详细数据（${rows}）`,
  },
);

/**
 * @param {Element} parent
 * @param {Report} report
 * @param {string} [server] where replays are played, if not on this page's own server
 */
export function drawReport(parent, report, server = "") {
  /** @param {Finding} found */
  const finding = ({ text, link }) => {
    const embedded = link && report.embedded?.[link];
    const href = `${server}/replay/#lab=${link}`;
    return h(
      "li",
      {},
      h("p", {}, say(text)),
      link && h("a", { class: "button", href, target: "_blank" }, words().watch),
      embedded && embeddedReplay(embedded),
    );
  };
  const sections = report.sections.map((section) =>
    h(
      "section",
      { class: "panel", id: `section-${section.id}` },
      h("h3", {}, say(section.title)),
      h("p", { class: "muted" }, say(section.note)),
      section.chart && chart(section.chart),
      section.findings.length > 0 && h("ul", { class: "findings" }, section.findings.map(finding)),
      section.table && numbers(section.table, !section.chart),
    ),
  );
  const contents = report.sections.map(({ id, title }) => h("a", { href: `#section-${id}` }, say(title)));
  releaseCharts(parent);
  render(
    parent,
    h("h2", {}, say(report.title)),
    h("p", { class: "muted caption" }, say(report.caption)),
    contents.length > 2 && h("nav", { "aria-label": words().contents }, contents),
    sections,
  );
}

/** @param {Embedded} replay */
function embeddedReplay({ log, file }) {
  const href = `data:application/gzip;base64,${file}`;
  return h(
    "details",
    {},
    h("summary", {}, words().log),
    h("pre", { tabindex: 0 }, log.map(say).join("\n")),
    h("a", { href, download: "finding.replay.json.gz" }, words().file),
  );
}

/**
 * @param {Table} table
 * @param {boolean} alone whether no chart shows the same
 */
function numbers({ columns, rows }, alone) {
  if (rows.length === 0) return null;
  const head = h("tr", {}, columns.map((name) => h("th", { scope: "col" }, say(name))));
  /** @param {Cell} cell @param {number} column */
  const cellOf = (cell, column) => {
    const text = cellText(cell) ?? "";
    return h("td", { class: [text.length > SHORT_CELL && "prose"], "data-column": say(columns[column]) }, text || null);
  };
  const body = rows.map((row) => h("tr", {}, row.map(cellOf)));
  const table = h("table", { class: [columns.length > MOST_COLUMNS_ON_A_PHONE && "wide"] }, h("thead", {}, head), h("tbody", {}, body));
  return h(
    "details",
    { open: alone && rows.length <= SHORT_TABLE_ROWS },
    h("summary", {}, words().table(rows.length)),
    h("div", { class: "scroller", tabindex: 0 }, table),
  );
}

/** @param {Cell} cell */
function cellText(cell) {
  if (typeof cell === "number") return cell.toLocaleString("en", { maximumFractionDigits: 3 });
  return cell === null || typeof cell === "string" ? cell : say(cell);
}
