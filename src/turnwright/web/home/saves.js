// The saved games: continue one, watch one that is over, or delete one.

import { api, ApiError } from "../shell/api.js";
import { h, lasting, render } from "../shell/dom.js";
import { language, say } from "../shell/i18n.js";
import { button, dialog, showError } from "../shell/ui.js";
import { t } from "./strings.js";

/** @typedef {import("../shell/routes.js").Models["SavedGame"]} Save */

const FIRST_SHOWN = 5;
const MORE_SHOWN = 25;
const ICONS = { forest: "🌲", run: "♟️" };

export const savesPanel = lasting(h("section", { class: "saves" }));
/** @type {Save[]} */
let saves = [];
/** @type {ApiError | null} */
let failure = null;
let shown = FIRST_SHOWN;

export async function loadSaves() {
  try {
    [saves, failure] = [await api("GET /saves"), null];
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    [saves, failure] = [[], error];
  }
  drawSaves();
}

export function drawSaves() {
  const more = () => {
    shown += MORE_SHOWN;
    drawSaves();
  };
  const tools = [["/workbench/", t().workbench], ["/lab/", t().lab], ["/replay/", t().openReplay]];
  render(
    savesPanel,
    failure && h("p", { class: "panel", role: "status" }, say(failure.text)),
    saves.length > 0 &&
      h(
        "div",
        { class: "panel" },
        h("h2", {}, t().saved),
        h("ul", {}, saves.slice(0, shown).map(row)),
        saves.length > shown &&
          button(t().more(saves.length - shown), more, { kind: "quiet", "data-key": "more" }),
      ),
    !failure && h("div", { class: "tools" }, tools.map(([href, name]) => h("a", { class: "button", href }, name))),
  );
}

/** @param {Save} save */
function row(save) {
  const key = `delete.${save.kind}.${save.id}`;
  const remove = { kind: /** @type {const} */ ("quiet"), "data-key": key };
  return h(
    "li",
    {},
    h("span", { class: "icon", "aria-hidden": true }, save.problem ? "⚠️" : ICONS[save.kind]),
    caption(save),
    !save.problem &&
      h(
        "a",
        { class: ["button", !save.over && "primary"], href: linkTo(save) },
        save.over ? t().watch : t().resume,
      ),
    button(t().remove, () => confirmDeletion(save), remove),
  );
}

/** @param {Save} save */
function caption({ kind, about, problem, updated }) {
  const name = t()[kind === "run" ? "autochess" : kind].name;
  return h(
    "div",
    { class: "caption" },
    h("strong", {}, name),
    updated && h("time", { class: "muted", datetime: updated }, when(updated)),
    about && h("p", {}, say(about)),
    problem && h("p", { class: "problem" }, say(problem)),
  );
}

/** @param {string} moment */
function when(moment) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  return new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Save} save */
function linkTo({ id, kind, over, token }) {
  const key = `token=${encodeURIComponent(token ?? "")}`;
  const save = encodeURIComponent(id);
  if (over) return `/replay/#save=${save}&kind=${kind}&${key}`;
  return kind === "run" ? `/autochess/#run=${save}&${key}` : `/forest/#match=${save}&${key}`;
}

/** @param {Save} save */
function confirmDeletion(save) {
  const remove = async () => {
    await api("DELETE /saves/{kind}/{id}", { path: { kind: save.kind, id: save.id } }).catch(showError);
    await loadSaves();
  };
  dialog(
    t().confirm,
    [caption(save), h("p", { class: "muted" }, t().forGood)],
    [button(t().remove, remove, { kind: "danger" })],
  );
}
