// The workbench's panel for taking the numbers to a spreadsheet and back.

import { api, ApiError } from "../shell/api.js";
import { isBusy, whileBusy } from "../shell/busy.js";
import { h, lasting, render } from "../shell/dom.js";
import { contentsOf, downloadSent, filePicker } from "../shell/files.js";
import { defineStrings, say } from "../shell/i18n.js";
import { button, panel, showError } from "../shell/ui.js";

/** @import { Text } from "../shell/i18n.js" */

const KINDS = /** @type {const} */ (["xlsx", "csv"]);
const MAX_BYTES = 2_000_000;

const t = defineStrings(
  {
    title: "Spreadsheets",
    how: "Export the numbers, change the value column in Excel or WPS, and import the file.",
    export: (/** @type {string} */ kind) => `Export .${kind}`,
    import: "Import…",
    working: "Working…",
    changed: (/** @type {number} */ count) => `Numbers changed: ${count}`,
    refused: "Nothing was imported.",
  },
  {
    title: "表格",
    how: "导出数值，在 Excel 或 WPS 里修改 value 列，再把文件导入回来。",
    export: (kind) => `导出 .${kind}`,
    import: "导入…",
    working: "正在处理…",
    changed: (count) => `共修改 ${count} 个数值`,
    refused: "没有导入任何内容。",
  },
);

const UNREADABLE = {
  en: "The file cannot be read, or is over 2 MB.",
  zh: "文件无法读取，或者超过了 2 MB。",
};

// The last import outlives the panel, which the page makes anew when the content or language changes.
/** @type {{refused: boolean, lines: Text[]} | null} */
let outcome = null;
const report = lasting(h("div", { role: "status" }));

/** @param {() => unknown} onImported called once an import has changed the pack */
export function sheetsPanel(onImported) {
  const take = async (/** @type {File} */ file) => whileWorking(() => importFile(file, onImported));
  const picker = filePicker(take, ".xlsx,.csv,.tsv,.txt");
  const exports = KINDS.map((kind) =>
    button(t().export(kind), () => whileWorking(() => exportFile(kind)), {
      "data-key": `export-${kind}`,
    }),
  );
  drawReport();
  return panel(
    t().title,
    h("p", { class: "muted" }, t().how),
    h(
      "div",
      { class: "buttons" },
      exports,
      button(t().import, () => picker.click(), { kind: "primary", "data-key": "import" }),
    ),
    picker,
    report,
  );
}

function drawReport() {
  const working = isBusy(report);
  if (working || !outcome) return render(report, working && t().working);
  const { refused, lines } = outcome;
  const items = lines.flatMap((line) => say(line).split("\n")).map((line) => h("li", {}, line));
  render(
    report,
    h("strong", {}, refused ? t().refused : t().changed(lines.length)),
    items.length > 0 && h("ul", { class: "imported", tabindex: 0 }, items),
  );
}

/** @param {() => Promise<void>} work */
async function whileWorking(work) {
  await whileBusy(report, () => {
    drawReport();
    return work().catch(showError);
  }).finally(drawReport);
}

/** @param {typeof KINDS[number]} kind */
async function exportFile(kind) {
  downloadSent(await api("GET /workbench/sheet", { query: { kind } }));
}

/**
 * @param {File} file
 * @param {() => unknown} onImported
 */
async function importFile(file, onImported) {
  const body = file.size <= MAX_BYTES && (await contentsOf(file));
  outcome = { refused: true, lines: [UNREADABLE] };
  if (!body) return;
  try {
    const { changes } = await api("POST /workbench/sheet", { query: { name: file.name }, body });
    outcome = { refused: false, lines: changes };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    outcome = { refused: true, lines: [error.text] };
  }
  if (!outcome.refused && outcome.lines.length > 0) await onImported();
}
