// Saves a battle as a scenario in the pack.

import { api } from "../../shell/api.js";
import { h, render } from "../../shell/dom.js";
import { button, dialog, showError } from "../../shell/ui.js";
import { t } from "./strings.js";

/** @import { Setup } from "../types.js" */

/**
 * @param {() => Setup} setup
 * @param {"quiet"} [kind]
 */
export function scenarioButton(setup, kind) {
  return button(t().saveScenario, () => askTitle(structuredClone(setup())), {
    kind,
    "data-key": "scenario",
  });
}

/** @param {Setup} setup */
function askTitle(setup) {
  const title = h("input", { required: true, maxlength: 120, pattern: ".*\\S.*" });
  const save = h("button", { class: "button primary" }, t().save);
  const form = h(
    "form",
    { class: "scenario-form", onsubmit: submit },
    h("p", { class: "muted" }, t().scenarioIs),
    h("label", {}, t().scenarioTitle, title),
    save,
  );
  dialog(t().saveScenario, form);

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    save.disabled = true;
    try {
      const saved = await api("/workbench/scenarios", { body: { title: title.value, setup } });
      render(form, h("p", { role: "status" }, t().scenarioSaved), h("code", {}, saved.command));
    } catch (error) {
      save.disabled = false;
      showError(error);
    }
  }
}
