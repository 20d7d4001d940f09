// The parts of the set-up screen that edit a draft's relics and lists.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog, panel, showError } from "../../shell/ui.js";
import { lookUp } from "../parts/catalog.js";
import { askForCode, codeBox, writeCode } from "../parts/codes.js";
import { pickCard } from "../parts/picker.js";
import { cardText } from "../parts/short.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";
import { randomTeams } from "./teams.js";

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
  const { relics } = draft.teams[side];
  const first = relics.length > 0 && lookUp(draft.catalog.relics, relics[0]).icon;
  const open = () => (first ? showRelics : addRelic)(draft, side, change);
  return h(
    "div",
    { class: ["banner", side] },
    h("b", {}, common().side[side]),
    button(first ? `${first} ${relics.length}` : `+ ${t().addRelic}`, open, {
      kind: "quiet",
      "aria-label": first ? `${t().relicsOf(common().side[side])} · ${relics.length}` : t().addRelicTo(common().side[side]),
      "data-key": `relic-${side}`,
    }),
    button(t().code, () => shareOrLoad(draft, side, change).catch(showError), {
      kind: "quiet",
      "data-key": `code-${side}`,
    }),
  );
}

/** @type {(draft: Draft, side: Side, change: Change) => void} */
function addRelic({ catalog, teams }, side, change) {
  pickCard(t().addRelicTo(common().side[side]), catalog.relics, (id) => change(() => teams[side].relics.push(id)));
}

/** @type {(draft: Draft, side: Side, change: Change) => void} */
function showRelics(draft, side, change) {
  const { relics } = draft.teams[side];
  const rows = relics.map((id, index) => {
    const relic = lookUp(draft.catalog.relics, id);
    const drop = () => {
      box.close();
      change(() => relics.splice(index, 1));
    };
    const words = h("div", {}, h("b", {}, `${relic.icon} ${say(relic.name)}`), cardText(relic));
    return h("li", {}, words, button("✕", drop, { "aria-label": common().remove(say(relic.name)) }));
  });
  const add = button(`+ ${t().addRelic}`, () => addRelic(draft, side, change), {
    disabled: relics.length >= draft.catalog.limits.relics,
  });
  const box = dialog(t().relicsOf(common().side[side]), h("ul", { class: "held-relics" }, rows), [add]);
}

/** @type {(draft: Draft, side: Side, change: Change) => Promise<void>} */
async function shareOrLoad(draft, side, change) {
  const team = draft.teams[side];
  const own = team.units.length && (await writeCode(team, side));
  askForCode(
    `${common().teamCode} · ${common().side[side]}`,
    side,
    (loaded) => change(() => draft.welcome(loaded, side)),
    own ? codeBox(own) : null,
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

/**
 * @param {Draft} draft
 * @param {Change} change
 * @param {() => void} redraw
 */
export function tools(draft, change, redraw) {
  const rival = draft.guest && common().side[draft.guest === "left" ? "right" : "left"];
  const randomize = () => randomTeams(draft).then((teams) => change(() => (draft.teams = teams)), showError);
  const undo = () => {
    draft.undo();
    redraw();
  };
  return [
    button(rival ? t().randomRival(rival) : t().random, randomize, { "data-key": "random" }),
    button(t().clear, () => change(() => draft.clear()), { kind: "quiet", disabled: !draft.units.length, "data-key": "clear" }),
    button(t().undo, undo, { kind: "quiet", disabled: !draft.canUndo, "data-key": "undo" }),
  ];
}

export function guide() {
  const steps = t().steps.map((step) => h("li", {}, step));
  return panel(
    common().sandbox,
    h("ol", { class: "guide" }, steps),
    h("p", { class: "card-text keys" }, t().keys),
  );
}
