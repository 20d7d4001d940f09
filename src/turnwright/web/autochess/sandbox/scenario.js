// Saves a battle as a scenario in the pack.

import { api } from "../../shell/api.js";
import { h, render } from "../../shell/dom.js";
import { submission } from "../../shell/forms.js";
import { button, dialog } from "../../shell/ui.js";
import { mayDesign } from "../../shell/visitor.js";
import { t } from "./strings.js";

/** @import { Setup } from "../types.js" */

/**
 * @param {() => Setup} setup
 * @param {"quiet"} [kind]
 */
export function scenarioButton(setup, kind) {
  return mayDesign() && button(t().saveScenario, () => askTitle(structuredClone(setup())), {
    kind,
    "data-key": "scenario",
  });
}

/** @param {Setup} setup */
function askTitle(setup) {
  const title = h("input", { required: true, maxlength: 120, pattern: ".*\\S.*" });
  const { submit, fault, onsubmit } = submission(t().save, async () => {
    const saved = await api("POST /workbench/scenarios", { body: { title: title.value, setup } });
    render(form, h("p", { role: "status" }, t().scenarioSaved), h("code", {}, saved.command));
  });
  const form = h(
    "form",
    { class: "scenario-form", onsubmit },
    h("p", { class: "muted" }, t().scenarioIs),
    h("label", {}, t().scenarioTitle, title),
    fault,
    submit,
  );
  dialog(t().saveScenario, form);
}
