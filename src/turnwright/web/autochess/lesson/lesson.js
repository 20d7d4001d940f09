// The fight before a first run, which is lost as it stands and won by raising one entry.

import { api } from "../../shell/api.js";
import { h, lasting, render } from "../../shell/dom.js";
import { markLearned } from "../../shell/hints.js";
import { say } from "../../shell/i18n.js";
import { untilAnswered } from "../../shell/retry.js";
import { button, showError } from "../../shell/ui.js";
import { outranked } from "../battle/debrief.js";
import { battlePlayer, questionsAbout } from "../battle/player.js";
import { Board } from "../parts/board.js";
import { askOdds, oddsBar } from "../parts/forecast.js";
import { entryList } from "../parts/lists.js";
import { standing } from "../parts/token.js";
import { t as common } from "../strings.js";
import { LISTS, SIDES } from "../types.js";
import { t } from "./strings.js";

/** @import { Debrief } from "../battle/debrief.js" */
/** @import { Screen } from "../run/main.js" */
/** @import { Catalog, Odds, Setup } from "../types.js" */
/**
 * @typedef {object} Stage
 * @property {(screen: Screen) => void} show
 * @property {(work: () => Promise<unknown>) => Promise<boolean>} attempt
 * @property {() => unknown} leave
 * @property {boolean} beforeRun
 */

export const LESSON = "autochess.lesson";

/**
 * Null if the content has no such fight.
 * @param {Catalog} catalog
 * @param {Stage} stage
 */
export async function lessonScreen(catalog, { show, attempt, leave, beforeRun }) {
  const { setup, place } = await api("GET /autochess/lesson");
  if (!setup) return null;
  const first = await weigh(catalog, setup);
  // The advice is about the last order whose odds have come.
  let [now, judged, hasLost] = [first, first, false];
  const board = new Board(catalog.board, { pick() {} });
  const element = lasting(h("main", { class: "first-fight" }));
  const screen = { element, draw };
  const revealPointed = () => element.querySelector(".entry:has(.pointed-at)")?.scrollIntoView({ block: "nearest" });
  new ResizeObserver(revealPointed).observe(element);
  judge(first);

  /** @param {typeof first} order */
  async function judge(order) {
    const { left, right } = order.setup;
    order.odds = await untilAnswered(() => askOdds({ left, right })).catch((error) => (showError(error), null));
    if (order === now) judged = order;
    draw();
  }

  function finish() {
    markLearned(LESSON);
    return leave();
  }

  /** @type {(list: unknown, from: number, to: number) => unknown} */
  const reorder = (_, from, to) =>
    attempt(async () => {
      const next = structuredClone(now.setup);
      const ids = next.left.units[0].actives ?? [];
      ids.splice(to, 0, ...ids.splice(from, 1));
      now = await weigh(catalog, next);
      judge(now);
      draw();
    });

  async function fight() {
    const record = await api("POST /autochess/battles", { body: now.setup });
    const won = record.winner === "left";
    if (won) markLearned(LESSON);
    else hasLost = true;
    /** @param {Debrief | null} debrief */
    const onward = (debrief) =>
      won
        ? [
            h("span", { class: "outranked" }, t().won),
            button(beforeRun ? t().toRun : t().done, finish, { kind: "primary", "data-key": "lesson-done" }),
          ]
        : [
            ...(debrief ? outranked(debrief.pieces[0]) : []),
            button(t().tryAgain, () => show(screen), { kind: "primary", "data-key": "lesson-again" }),
          ];
    const player = battlePlayer(record, onward, questionsAbout(now.setup), "debrief");
    // Its board lies as the lesson's does.
    player.element.classList.add("flat");
    show(player);
  }

  function draw() {
    const [pupil, rival] = now.pieces;
    const { actives } = first.pieces[0];
    const hasJumped = judged.odds && 2 * judged.odds.left > judged.odds.battles;
    const isGuided = !hasJumped && (hasLost || judged !== first);
    const pointedAt = isGuided && judged === now && pupil.actives.findIndex(({ name }) => say(name) === say(actives[place].name));
    let advice = t().watch(say(pupil.name));
    if (hasJumped) advice = t().jumped(share(first.odds), share(judged.odds));
    else if (isGuided) advice = t().raise(say(actives[place].name), say(actives[place - 1].name));
    const editor = { reorder, remove() {}, add() {}, capacity: 0 };
    const skip = button(t().skip, finish, { kind: "quiet", "data-key": "lesson-skip" });
    board.show(now.pieces, { selected: pupil.id });
    render(
      element,
      h("div", { class: "hint-bubble" }, h("div", { role: "status" }, h("h2", {}, t().title), " · ", advice), skip),
      h("div", { class: "stage" }, board.element),
      h(
        "div",
        { class: "lesson-launch" },
        oddsBar(now.odds),
        button(common().fight, () => attempt(fight), { kind: "primary", "data-key": "lesson-fight" }),
      ),
      h(
        "div",
        { class: "detail" },
        h(
          "section",
          { class: "panel piece-panel left pupil" },
          entryList("actives", pupil.actives, { editor }),
          pupil.passives.length > 0 && entryList("passives", pupil.passives, {}),
        ),
        h(
          "details",
          { class: "panel piece-panel right" },
          h("summary", {}, t().rival(`${rival.icon} ${say(rival.name)}`)),
          LISTS.map((list) => entryList(list, rival[list], {})),
        ),
      ),
    );
    element.querySelector(`[data-key="actives↑${pointedAt}"]`)?.classList.add("pointed-at");
    revealPointed();
  }
  return screen;
}

/**
 * @param {Catalog} catalog
 * @param {Setup} setup
 */
async function weigh(catalog, setup) {
  const pieces = SIDES.map(async (side, id) => {
    const [card] = await api("POST /autochess/teams/inspect", { body: { team: setup[side], side } });
    return standing(catalog, card, id, side, setup[side].units[0].at);
  });
  return { setup, pieces: await Promise.all(pieces), odds: /** @type {Odds | null} */ (null) };
}

/** @param {Odds | null} odds */
function share(odds) {
  return odds ? `${Math.round((100 * odds.left) / odds.battles)}%` : "…";
}
