// The fields that say which job to run. What is typed outlasts a redraw.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { isOffered, onlyGame } from "../shell/identity.js";
import { button } from "../shell/ui.js";
import { t } from "./strings.js";
import { valuesAround } from "./values.js";

/** @import { Models } from "../shell/routes.js" */
/** @typedef {Models["Choice"]} Choice */
/** @typedef {Models["RecipeChoice"]} Recipe */
/** @typedef {keyof typeof draft} Field */

const ONLY_AUTOCHESS = ["runs", "improve"];
const KINDS = /** @type {const} */ (["balance", "runs", "compare", "sweep", "improve"]).filter(
  (each) => isOffered("autochess") || !ONLY_AUTOCHESS.includes(each),
);

// The workbench's link names the job that it has started.
const asked = new URLSearchParams(location.search);
let kind = KINDS.find((each) => each === asked.get("kind")) ?? "balance";
let isGameChosen = asked.has("game");
/** @type {Recipe[]} */
let recipes = [];
/** @type {Models["ForestChoices"]} */
let forest = { rulesets: [], numbers: {}, figures: [] };
let suggested = "";
const draft = {
  game: /** @type {string} */ (onlyGame ?? (asked.get("game") === "forest" ? "forest" : "autochess")),
  games: "",
  runs: "",
  seed: "0",
  ruleset: "",
  path: "",
  tries: "",
  figure: "",
  recipe: "",
  term: "",
  values: "",
  piece: "",
  target: "",
  team: "",
  opponent: "",
};

/**
 * @param {Recipe[]} offered
 * @param {Models["ForestChoices"]} ofForest
 * @param {string[]} changed the games that the pack changes
 */
export function offerChoices(offered, ofForest, changed) {
  if (changed.length === 1 && !isGameChosen) draft.game = changed[0];
  forest = ofForest;
  recipes = offered.filter((recipe) => recipe.pieces.length > 0);
  recipes.push(...offered.filter((recipe) => recipe.pieces.length === 0));
  choose("recipe", recipes[0]?.id ?? "");
}

/** @returns {Promise<Models["LabOrder"]>} */
export async function order() {
  const study = await chosenStudy();
  // The seed goes in digits, as JavaScript's numbers are too small for it.
  return { study, games: (kind !== "runs" && Number(draft.games)) || null, seed: draft.seed || 0 };
}

/** @returns {Promise<Models["LabOrder"]["study"]>} */
async function chosenStudy() {
  const { recipe, term, path, team, opponent } = draft;
  const inForest = draft.game === "forest";
  const ruleset = (inForest && draft.ruleset) || null;
  if (kind === "runs") return { kind, runs: Number(draft.runs) || null };
  if (kind === "improve") return { kind, team, opponent };
  if (kind !== "sweep") return { kind, game: inForest ? "forest" : "autochess", ruleset };
  const values = await api("POST /lab/values", { body: { written: inForest ? draft.tries : draft.values, whole: !inForest } });
  const target = draft.target ? Number(draft.target) / 100 : null;
  if (inForest) return { kind: "forest_sweep", path, values, ruleset, figure: draft.figure || null, target };
  return { kind, recipe, term, values, piece: draft.piece || null, target };
}

/** @param {() => void} redraw */
export function orderFields(redraw) {
  const tabs = KINDS.map((name) => {
    const pick = () => {
      kind = name;
      redraw();
    };
    return button(t().kinds[name], pick, { "aria-pressed": kind === name, "data-key": name });
  });
  return [
    h("div", { class: "kinds" }, tabs),
    h("p", { class: "muted" }, t().about[kind]),
    h(
      "div",
      { class: "fields" },
      fieldsOfKind(redraw),
      kind !== "runs" && input("games", { type: "number", min: 1, max: 10_000_000, placeholder: t().automatic }),
      input("seed", { inputmode: "numeric", pattern: "[0-9]{1,20}" }),
    ),
  ];
}

/** @param {() => void} redraw */
function fieldsOfKind(redraw) {
  if (kind === "runs") return input("runs", { type: "number", min: 1, max: 10_000, placeholder: t().automatic });
  if (kind === "improve") {
    const code = { required: true, placeholder: "TW…", spellcheck: "false" };
    return [input("team", code, true), input("opponent", code, true)];
  }
  const named = (/** @type {Choice[]} */ list = []) => list.map(({ id, name }) => [id, say(name)]);
  const automatic = (/** @type {Choice[]} */ list = [], name = t().automatic) => [["", name], ...named(list)];
  const inForest = draft.game === "forest";
  const rulesets = kind === "balance" ? named(forest.rulesets) : automatic(forest.rulesets, t().anyRuleset[kind]);
  const game = [!onlyGame && select("game", Object.entries(t().games), redraw), inForest && select("ruleset", rulesets, redraw)];
  if (kind !== "sweep") return game;
  const share = { type: "number", min: 1, max: 99, step: "any", placeholder: t().optional };
  if (inForest) {
    // As the path is typed: on leaving it, the values would land in front of what is typed next.
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      draft.path = target.value;
      suggestTries();
      redraw();
    };
    const path = { required: true, list: "numbers", placeholder: "traps.pit.wounds", spellcheck: "false", autocapitalize: "off", oninput };
    return [
      game,
      input("path", path, true),
      h("datalist", { id: "numbers" }, Object.keys(forest.numbers).map((value) => h("option", { value }))),
      input("tries", { required: true, placeholder: "1..6" }),
      select("figure", automatic(forest.figures), redraw),
      input("target", share),
    ];
  }
  return [
    game,
    select("recipe", named(recipes), redraw),
    select("term", named(chosenRecipe()?.terms), redraw),
    input("values", { required: true }),
    select("piece", automatic(chosenRecipe()?.pieces), redraw),
    input("target", share),
  ];
}

/** Values that the user has typed stay. */
function suggestTries() {
  if (!Object.hasOwn(forest.numbers, draft.path) || !["", suggested].includes(draft.tries)) return;
  draft.tries = suggested = valuesAround(forest.numbers[draft.path]);
}

function chosenRecipe() {
  return recipes.find(({ id }) => id === draft.recipe);
}

/**
 * @param {Field} field
 * @param {string} value
 */
function choose(field, value) {
  draft[field] = value;
  isGameChosen ||= field === "game";
  const terms = chosenRecipe()?.terms ?? [];
  if (field === "recipe") {
    draft.piece = "";
    choose("term", terms[0]?.id ?? "");
  } else if (field === "term") {
    draft.values = valuesAround(terms.find(({ id }) => id === value)?.value ?? 1);
  }
}

/**
 * @param {Field} field
 * @param {import("../shell/dom.js").Attributes} attributes
 */
function input(field, attributes, wide = false) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (draft[field] = target.value);
  const box = h("input", { oninput, ...attributes, value: draft[field], "data-key": field });
  return h("label", { class: [wide && "wide"] }, h("span", {}, t().fields[field]), box);
}

/**
 * @param {Field} field
 * @param {string[][]} choices each a value and its name
 * @param {() => void} redraw
 */
function select(field, choices, redraw) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    choose(field, target.value);
    redraw();
  };
  const options = choices.map(([value, name]) => h("option", { value, selected: value === draft[field] }, name));
  return h("label", {}, h("span", {}, t().fields[field]), h("select", { onchange, "data-key": field }, options));
}
