// The screens before and after a run.

import { exportButton, savedReplay } from "../../replay/export.js";
import { h, lasting, render } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { button, dialog } from "../../shell/ui.js";
import { t as lessonWords } from "../lesson/strings.js";
import { askForCode, codeBox } from "../parts/codes.js";
import { starsOf } from "../parts/token.js";
import { t as common } from "../strings.js";
import { confetti } from "./celebrate.js";
import { t } from "./strings.js";

/** @import { Catalog, PieceCard } from "../types.js" */
/** @import { RunView } from "./types.js" */

const PARADE_SIZE = 5;
const SANDBOX = "/autochess/sandbox/";

/**
 * @param {Catalog} catalog
 * @param {RunView | undefined} view the run that the browser holds
 * @param {{begin: (difficulty: string) => void, resume: () => unknown, learn: () => void}} handlers
 */
export function startScreen({ pieces, run }, view, { begin, resume, learn }) {
  const element = lasting(h("main", { class: "cover" }));
  const stars = pieces.toSorted((a, b) => b.tier - a.tier).slice(0, PARADE_SIZE);
  const underWay = view && !view.over;

  /** @param {string} difficulty */
  function choose(difficulty) {
    if (!underWay) return begin(difficulty);
    const abandon = button(t().abandon, () => begin(difficulty), { kind: "danger" });
    dialog(t().newRun, h("p", {}, t().abandonWarning), [abandon]);
  }

  const fightCode = () =>
    askForCode(common().fightCode, "right", (_, code) =>
      location.assign(sandboxWith({ left: view?.code ?? "", right: code })),
    );

  function draw() {
    const levels = Object.entries(run.difficulties).map(([id, name], index) =>
      button([h("span", { "aria-hidden": true }, "⚔️".repeat(index + 1)), say(name)], () => choose(id), {
        "data-key": `begin-${id}`,
      }),
    );
    render(
      element,
      parade(stars),
      h("h2", {}, t().motto),
      h("p", { class: "muted" }, t().pitch(run.wins_needed, run.lives)),
      view &&
        button(underWay ? t().resume(view.day) : t().lastRun, resume, {
          kind: underWay ? "primary" : undefined,
          "data-key": "resume",
        }),
      h("h3", {}, t().newRun),
      h("div", { class: "levels" }, levels),
      h(
        "div",
        { class: "actions" },
        button(lessonWords().replay, learn, { kind: "quiet", "data-key": "learn" }),
        h("a", { class: "button quiet", href: SANDBOX }, common().sandbox),
        button(common().fightCode, fightCode, { kind: "quiet", "data-key": "fight-code" }),
      ),
    );
  }
  return { element, draw, cover: true };
}

/**
 * @param {Catalog} catalog
 * @param {import("./session.js").Session} run
 * @param {(difficulty: string) => void} begin
 */
export function endingScreen(catalog, { view, ticket }, begin) {
  const outcome = view.outcome ?? "lost";
  const element = lasting(h("main", { class: ["cover", "ending", outcome] }));

  function draw() {
    const level = say(catalog.run.difficulties[view.difficulty]);
    const days = view.results.map((result, index) =>
      h("li", { class: result, title: t().results[result] }, index + 1),
    );
    render(
      element,
      h("h2", {}, t().ending[outcome]),
      h("p", { class: "muted" }, t().summary(view.wins, view.results.length, level)),
      h("ol", { class: "days" }, days),
      parade(view.recruits.filter(({ at }) => at).map(({ piece }) => piece)),
      view.code && codeBox(view.code),
      h(
        "div",
        { class: "actions" },
        button(t().playAgain, () => begin(view.difficulty), { kind: "primary", "data-key": "again" }),
        view.code &&
          h("a", { class: "button", href: sandboxWith({ left: view.code }) }, t().toSandbox),
        exportButton(() => savedReplay({ ...ticket, kind: "run" })),
      ),
      h("p", { class: "card-text" }, t().seed(view.seed ?? "")),
    );
  }
  return { element, draw, start: () => outcome === "won" && confetti(element, 60, 420) };
}

/** @param {Record<string, string>} codes by side */
function sandboxWith(codes) {
  return `${SANDBOX}?${new URLSearchParams(codes)}`;
}

/** @param {PieceCard[]} pieces */
function parade(pieces) {
  const figures = pieces.map(({ icon, name, stars, tier }, index) =>
    h(
      "li",
      { class: `tier-${tier}`, title: say(name), style: { "--turn": index } },
      icon,
      starsOf(stars),
    ),
  );
  return h("ul", { class: "parade" }, figures);
}
