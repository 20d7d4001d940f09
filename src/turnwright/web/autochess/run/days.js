// A run's fought days: the list of them, and watching one.

import { isGone } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { button, dialog, showError } from "../../shell/ui.js";
import { battlePlayer } from "../battle/player.js";
import { t as common } from "../strings.js";
import { t } from "./cover-strings.js";
import { questionsAboutDay } from "./session.js";
import { t as runWords } from "./strings.js";

/** @import { Stage } from "../lesson/lesson.js" */
/** @import { Session } from "./session.js" */
/** @import { RunView } from "./types.js" */

export const MARKS = { won: "✓", lost: "✗", drawn: "=" };

/**
 * @param {RunView["results"]} results
 * @param {(day: number) => unknown} watch
 */
export function dayList(results, watch) {
  const days = results.map((result, index) => {
    const day = index + 1;
    const label = t().watchDay(day, runWords().results[result]);
    const attributes = { class: ["button", result], "aria-label": label, title: label, "data-key": `day-${day}` };
    return h("li", {}, button([h("b", {}, day), h("small", {}, MARKS[result])], () => watch(day), attributes));
  });
  return h("ol", { class: "days" }, days);
}

/**
 * @param {RunView["results"]} results
 * @param {(day: number) => unknown} watch
 */
export function chooseDay(results, watch) {
  const list = dayList(results, (day) => {
    box.close();
    watch(day);
  });
  const box = dialog(t().watchAgain, list);
}

/**
 * The latest battle counts as watched only when the player moves on from it.
 * @param {Session} run
 * @param {number} day
 * @param {Omit<Stage, "beforeRun">} stage
 */
export async function watchDay(run, day, stage) {
  const isNews = day === run.unwatchedDay;
  const rules = (await run.catalog()).run;
  const result = run.view.results[day - 1];
  const leave = () => {
    if (isNews) run.markWatched();
    return stage.leave();
  };
  const onward = () => [
    h("span", { class: "stakes" }, isNews ? runWords().stakes[result](run.view, rules.wins_needed) : runWords().day(day)),
    button(isNews ? runWords().onward : t().back, leave, { kind: "primary", "data-key": "onward" }),
  ];
  try {
    const player = battlePlayer(await run.record(day), onward, questionsAboutDay(run.ticket, day));
    stage.show({ ...player, back: isNews ? undefined : leave });
  } catch (error) {
    if (!isNews || isGone(error)) throw error;
    stage.show(unloadedScreen(day, () => stage.attempt(() => watchDay(run, day, stage)), leave));
    showError(error);
  }
}

/**
 * @param {number} day
 * @param {() => unknown} retry
 * @param {() => unknown} skip
 */
function unloadedScreen(day, retry, skip) {
  const element = lasting(h("main", { class: "cover unloaded" }));
  const draw = () =>
    render(
      element,
      h("section", {}, h("h2", {}, runWords().day(day)), h("p", { class: "muted" }, t().unloaded)),
      h(
        "section",
        {},
        button(common().retry, retry, { kind: "primary", "data-key": "retry" }),
        button(t().skipBattle, skip, { kind: "quiet", "data-key": "skip-battle" }),
      ),
    );
  return { element, draw };
}
