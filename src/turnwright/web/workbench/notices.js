// What the page says above the editor: of the files, and of fields that were changed on both sides.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { addressOf } from "./catalog.js";
import { nameOf } from "./choices.js";
import { choice } from "./controls.js";
import { valueAt } from "./fields.js";
import { settle, store } from "./store.js";
import { t } from "./strings.js";
import { shown } from "./values.js";
import { fieldName } from "./words.js";

/** @import { Change, Conflict } from "./types.js" */

/** @param {() => unknown} reload @param {() => void} changed */
export function notices(reload, changed) {
  const { faults, stamp, refusal } = store.status;
  const outdated = stamp !== store.stamp && store.changes.length > 0;
  const questions = store.changes
    .toSorted((a, b) => addressOf(a).localeCompare(addressOf(b)))
    .flatMap((change) => change.conflicts.map((conflict) => question(change, conflict, changed)));
  return [
    refusal && panel(t().readOnly, h("p", {}, say(refusal))),
    outdated && h("div", { class: "panel buttons" }, h("p", {}, t().changedOnDisk), button(t().reload, reload)),
    faults.length > 0 &&
      panel(t().broken, h("ul", { class: "faults" }, faults.map((fault) => h("li", {}, h("strong", {}, fault.place), h("p", {}, say(fault.text)))))),
    questions.length > 0 && panel(t().conflicts, h("p", { class: "muted" }, t().aboutConflicts), h("ul", { class: "compared conflicts" }, questions)),
  ];
}

/** @param {Change} change @param {Conflict} conflict @param {() => void} changed */
function question(change, conflict, changed) {
  const { path, theirs } = conflict;
  const side = (/** @type {"mine" | "theirs"} */ name, /** @type {unknown} */ value) => {
    const take = () => {
      settle(change, conflict, name);
      changed();
    };
    return h("div", { class: "buttons" }, choice(t().take[name], take), shown(value, path));
  };
  const link = h("a", { href: addressOf(change) }, nameOf(change.id, change.entry ?? change.base, change.section));
  return h("li", {}, h("strong", {}, link, " ", fieldName(change, path)), side("mine", valueAt(change.entry, path)), side("theirs", theirs));
}
