// The pack's saves and imports: what each changed, and undoing or redoing it.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { defineStrings, language } from "../shell/i18n.js";
import { button, dialog, toast } from "../shell/ui.js";
import { nameOf } from "./choices.js";
import { choice } from "./controls.js";
import { load, store } from "./store.js";
import { fromTo, shown } from "./values.js";
import { fieldName } from "./words.js";

/** @import { ChangedEntry, Step } from "./types.js" */
/** @typedef {(task: () => Promise<unknown>) => unknown} Run does one thing at a time with the server */

const MOST_NAMED = 3;

const t = defineStrings(
  {
    title: "History",
    undoSave: "Undo save",
    undo: "Undo",
    redo: "Redo",
    sources: { save: "Save", import: "Spreadsheet import" },
    isUndone: "undone",
    added: (/** @type {string} */ name) => `added ${name}`,
    removed: (/** @type {string} */ name) => `removed ${name}`,
    changed: (/** @type {string} */ name) => `changed ${name}`,
    more: (/** @type {number} */ count) => `and ${count} more`,
    comma: ", ",
    undone: (/** @type {string} */ what) => `Undone: ${what}.`,
    redone: (/** @type {string} */ what) => `Redone: ${what}.`,
    conflicts: "Changed since",
    aboutConflicts: "These fields have been changed since. Which values should they have? All other fields follow either way.",
    now: "Now: ",
    afterUndo: "After the undo: ",
    afterRedo: "After the redo: ",
    keep: "Keep what they have now",
    replace: "Replace them",
  },
  {
    title: "历史",
    undoSave: "撤销保存",
    undo: "撤销",
    redo: "重做",
    sources: { save: "保存", import: "导入表格" },
    isUndone: "已撤销",
    added: (name) => `新增 ${name}`,
    removed: (name) => `删除 ${name}`,
    changed: (name) => `修改 ${name}`,
    more: (count) => `另有 ${count} 项`,
    comma: "，",
    undone: (what) => `已撤销：${what}。`,
    redone: (what) => `已重做：${what}。`,
    conflicts: "之后又被改过",
    aboutConflicts: "这些字段之后又被改过，要用哪个值？无论怎么选，其余字段都会照常处理。",
    now: "现在：",
    afterUndo: "撤销后：",
    afterRedo: "重做后：",
    keep: "保留现在的值",
    replace: "替换它们",
  },
);

/** @param {Run} run @returns {{key: string, label: string, act: () => unknown, able: boolean, title?: string}[]} */
export function historyActions(run) {
  const latest = (/** @type {boolean} */ undone) => store.history.findLast((step) => step.undone === undone);
  const turning = (/** @type {string} */ key, /** @type {string} */ label, /** @type {boolean} */ undone) => {
    const step = latest(undone);
    const act = () => step && turn(step, run);
    return { key, label, act, able: Boolean(step), title: step && summary(step) };
  };
  const list = { key: "history", label: t().title, act: () => showHistory(run), able: store.history.length > 0 };
  return [turning("undo", t().undoSave, false), turning("redo", t().redo, true), list];
}

/** Undoes a step, or redoes an undone one. @param {Step} step @param {Run} run @param {"files" | "change"} [prefer] */
function turn(step, run, prefer) {
  const undone = !step.undone;
  return run(async () => {
    const conflicts = await api("POST /workbench/history", { body: { number: step.number, undone, prefer } }).finally(load);
    if (conflicts.length) ask(conflicts, undone, (side) => turn(step, run, side));
    else toast((undone ? t().undone : t().redone)(summary(step)));
  });
}

/** @param {ChangedEntry[]} conflicts @param {boolean} undone @param {(side: "files" | "change") => unknown} prefer */
function ask(conflicts, undone, prefer) {
  const items = conflicts.flatMap((entry) =>
    entry.fields.map(({ path, old, new: next }) =>
      h(
        "li",
        {},
        h("strong", {}, nameOf(entry.id, entry, entry.section), " ", fieldName(entry, path)),
        h("p", {}, t().now, shown(old, path)),
        h("p", {}, undone ? t().afterUndo : t().afterRedo, shown(next, path)),
      ),
    ),
  );
  dialog(
    t().conflicts,
    [h("p", { class: "muted" }, t().aboutConflicts), h("ul", { class: "compared" }, items)],
    [button(t().keep, () => prefer("files")), button(t().replace, () => prefer("change"))],
  );
}

/** @param {Run} run */
function showHistory(run) {
  const item = (/** @type {Step} */ step) => {
    const time = new Date(step.time * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const act = () => {
      box.close();
      turn(step, run);
    };
    const title = [t().sources[step.source], time, step.undone && t().isUndone].filter(Boolean).join(" · ");
    const lines = step.entries.map((entry) =>
      h("li", {}, h("strong", {}, deed(entry)), entry.fields.map((field) => field.path.length > 0 && h("p", {}, fromTo(entry, field)))),
    );
    const head = h("div", { class: "buttons" }, h("p", { class: "muted" }, title), choice(step.undone ? t().redo : t().undo, act));
    return h("li", { class: [step.undone && "undone"] }, head, h("ul", {}, lines));
  };
  const box = dialog(t().title, h("ol", { class: "compared" }, store.history.toSorted((a, b) => b.number - a.number).map(item)));
}

/** @param {Step} step */
function summary({ entries }) {
  const rest = entries.length - MOST_NAMED;
  return [...entries.slice(0, MOST_NAMED).map(deed), ...(rest > 0 ? [t().more(rest)] : [])].join(t().comma);
}

/** @param {ChangedEntry} entry */
function deed(entry) {
  const whole = entry.fields.find(({ path }) => !path.length);
  return (whole ? (whole.new ? t().added : t().removed) : t().changed)(nameOf(entry.id, entry, entry.section));
}
