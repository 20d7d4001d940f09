// The offline report's frame.

import { byId, h, lasting, render } from "../shell/dom.js";
import { defineStrings, language, onLanguageChange, say, setLanguage } from "../shell/i18n.js";
import { drawReport } from "./report.js";

const frameWords = defineStrings(
  { other: "中文", server: "Replays open in Turnwright, running with the same pack at" },
  { other: "English", server: "回放会在 Turnwright 里打开。请用同一个内容包启动它，地址：" },
);
const filed = JSON.parse(byId("report").textContent ?? "");
const sheet = lasting(h("article", { class: "report" }));
let address = "http://127.0.0.1:8000";

/** @param {{target: HTMLInputElement}} event */
function readAddress({ target }) {
  const typed = target.value.trim();
  const full = /^https?:\/\//i.test(typed) ? typed : `http://${typed}`;
  try {
    address = new URL(full).origin;
  } catch {
    // What is no address leaves the last one standing.
  }
  drawFile();
}

function drawFile() {
  const flip = () => setLanguage(language() === "zh" ? "en" : "zh");
  const field = h("input", { value: address, onchange: readAddress });
  document.title = say(filed.title);
  render(
    byId("app"),
    h(
      "header",
      { class: "file-bar" },
      h("label", { class: "muted" }, frameWords().server, field),
      h("button", { class: "button", onclick: flip, "data-key": "language" }, frameWords().other),
    ),
    h("main", {}, sheet),
  );
  drawReport(sheet, filed, address);
}

onLanguageChange(drawFile);
drawFile();
