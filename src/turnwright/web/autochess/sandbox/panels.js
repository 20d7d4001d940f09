// The parts of the set-up screen that edit a draft's relics and lists.

import { api } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog, panel, showError } from "../../shell/ui.js";
import { askForCode, codeBox } from "../parts/codes.js";
import { pickCard } from "../parts/picker.js";
import { cardText } from "../parts/short.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

/** @import { ListEditor } from "../parts/lists.js" */
/** @import { Side, Unit } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {(edit: () => unknown) => void} Change */

/**
 * A side's name and relics.
 * @param {Draft} draft
 * @param {Side} side
 * @param {Change} change
 */
export function banner(draft, side, change) {
  const { catalog, teams } = draft;
  const { relics, units } = teams[side];
  const title = t().addRelicTo(common().side[side]);
  const add = () => pickCard(title, catalog.relics, (id) => change(() => relics.push(id)));
  const held = relics.map((id, index) => {
    const relic = catalog.relics.find((each) => each.id === id);
    if (!relic) return null;
    const name = say(relic.name);
    const drop = () => change(() => relics.splice(index, 1));
    const open = () =>
      dialog(`${relic.icon} ${name}`, cardText(relic), [
        button(common().remove(name), drop, { kind: "danger" }),
      ]);
    return button(relic.icon, open, { kind: "quiet", "aria-label": name, title: name });
  });
  return h(
    "div",
    { class: ["banner", side] },
    h("b", {}, `${common().side[side]} · ${units.length}`),
    h("span", { class: "relics" }, held),
    button(["+", h("span", { class: "word" }, t().addRelic)], add, {
      kind: "quiet",
      "aria-label": title,
      disabled: relics.length >= catalog.limits.relics,
      "data-key": `relic-${side}`,
    }),
    button(t().code, () => shareOrLoad(draft, side, change).catch(showError), {
      kind: "quiet",
      "data-key": `code-${side}`,
    }),
  );
}

/**
 * @param {Draft} draft
 * @param {Side} side
 * @param {Change} change
 */
async function shareOrLoad(draft, side, change) {
  const team = draft.teams[side];
  const own = team.units.length && (await api("POST /autochess/teams/encode", { body: { team, side } }));
  askForCode(
    `${common().teamCode} · ${common().side[side]}`,
    side,
    (loaded) => change(() => (draft.teams[side] = loaded)),
    own ? codeBox(own.code) : null,
  );
}

/**
 * @param {Draft} draft
 * @param {Unit} unit
 * @param {Change} change
 */
export function starPicker(draft, unit, change) {
  return Array.from({ length: draft.catalog.limits.stars }, (_, index) => index + 1).map((stars) =>
    button("★".repeat(stars), () => change(() => (unit.stars = stars)), {
      kind: "quiet",
      "aria-label": t().stars(stars),
      "aria-pressed": stars === (unit.stars ?? 1),
      "data-key": `stars-${stars}`,
    }),
  );
}

/**
 * @param {Draft} draft
 * @param {Unit} unit
 * @param {Change} change
 * @returns {ListEditor}
 */
export function listEditor(draft, unit, change) {
  return {
    capacity: draft.catalog.limits.entries,
    reorder: (list, from, to) =>
      change(() => {
        const ids = draft.ownList(unit, list);
        ids.splice(to, 0, ...ids.splice(from, 1));
      }),
    remove: (list, index) => change(() => draft.ownList(unit, list).splice(index, 1)),
    add(list) {
      const recipes = draft.catalog.recipes.filter((recipe) => recipe.goes_in === list && !recipe.consumable);
      // An active at the bottom would seldom be reached, so a new one goes on top.
      const end = list === "actives" ? "unshift" : "push";
      pickCard(common().add[list], recipes, (id) =>
        change(() => draft.ownList(unit, list)[end](id)),
      );
    },
  };
}

export function guide() {
  const steps = t().steps.map((step) => h("li", {}, step));
  return panel(
    common().sandbox,
    h("ol", { class: "guide" }, steps),
    h("p", { class: "card-text keys" }, t().keys),
  );
}
