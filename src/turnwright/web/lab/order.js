// The fields that say which job to run. What is typed outlasts a redraw.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Models } from "../shell/routes.js" */
/** @typedef {Models["Choice"]} Choice */
/** @typedef {Models["RecipeChoice"]} Recipe */
/** @typedef {keyof typeof draft} Field */

const KINDS = /** @type {const} */ (["balance", "compare", "sweep", "improve"]);
const MAX_VALUES = 50;

// The workbench's link names the job that it has started.
const asked = new URLSearchParams(location.search);
let kind = KINDS.find((each) => each === asked.get("kind")) ?? "balance";
/** @type {Recipe[]} */
let recipes = [];
const draft = {
  game: asked.get("game") === "forest" ? "forest" : "autochess",
  games: "",
  seed: "0",
  recipe: "",
  term: "",
  values: "",
  piece: "",
  target: "",
  team: "",
  opponent: "",
};

/** @param {Recipe[]} offered */
export function offerRecipes(offered) {
  recipes = offered.filter((recipe) => recipe.pieces.length > 0);
  recipes.push(...offered.filter((recipe) => recipe.pieces.length === 0));
  choose("recipe", recipes[0]?.id ?? "");
}

/**
 * What to send, or null if the sweep's values cannot be read.
 * @returns {Models["LabOrder"] | null}
 */
export function order() {
  const { recipe, term, team, opponent } = draft;
  /** @type {Models["Balance"]["game"]} */
  const game = draft.game === "forest" ? "forest" : "autochess";
  const typed = draft.values.normalize("NFKC").split(/[,、\s]+/).filter(Boolean);
  const values = [...new Set(typed.map(Number))].sort((a, b) => a - b);
  const readable = values.every(Number.isSafeInteger) && values.length > 1 && values.length <= MAX_VALUES;
  if (kind === "sweep" && !readable) return null;
  const target = draft.target ? Number(draft.target) / 100 : null;
  const sweep = { recipe, term, values, piece: draft.piece || null, target };
  const study = kind === "sweep" ? { kind, ...sweep } : kind === "improve" ? { kind, team, opponent } : { kind, game };
  // The seed goes in digits, as JavaScript's numbers are too small for it.
  return { study, games: Number(draft.games) || null, seed: draft.seed || 0 };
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
      input("games", { type: "number", min: 1, max: 10_000_000, placeholder: t().automatic }),
      input("seed", { inputmode: "numeric", pattern: "[0-9]{1,20}" }),
    ),
  ];
}

/** @param {() => void} redraw */
function fieldsOfKind(redraw) {
  if (kind === "improve") {
    const code = { required: true, placeholder: "TW…", spellcheck: "false" };
    return [input("team", code, true), input("opponent", code, true)];
  }
  if (kind !== "sweep") return [select("game", Object.entries(t().games), redraw)];
  const named = (/** @type {Choice[]} */ list = []) => list.map(({ id, name }) => [id, say(name)]);
  return [
    select("recipe", named(recipes), redraw),
    select("term", named(chosenRecipe()?.terms), redraw),
    input("values", { required: true }),
    select("piece", [["", t().automatic], ...named(chosenRecipe()?.pieces)], redraw),
    input("target", { type: "number", min: 1, max: 99, step: "any", placeholder: t().optional }),
  ];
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
  const terms = chosenRecipe()?.terms ?? [];
  if (field === "recipe") {
    draft.piece = "";
    choose("term", terms[0]?.id ?? "");
  } else if (field === "term") {
    const now = terms.find(({ id }) => id === value)?.value ?? 1;
    const step = Math.max(1, Math.round(now / 4));
    const around = [-2, -1, 0, 1, 2].map((steps) => now + steps * step);
    draft.values = around.filter((tried) => tried > 0 || tried >= now).join(", ");
  }
}

/**
 * @param {Field} field
 * @param {import("../shell/dom.js").Attributes} attributes
 */
function input(field, attributes, wide = false) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (draft[field] = target.value);
  const box = h("input", { ...attributes, value: draft[field], oninput, "data-key": field });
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
