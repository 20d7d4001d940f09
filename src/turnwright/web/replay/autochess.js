// Shows a battle or a run on the auto chess's own screen.

import { battlePlayer } from "../autochess/battle/player.js";
import { frameAt } from "../autochess/battle/record.js";
import { questionsAboutDay } from "../autochess/run/session.js";
import { api } from "../shell/api.js";
import { h, lasting, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { t } from "./strings.js";

/** @import { Moment } from "../autochess/types.js" */
/** @import { Fight, Replay, RunReplay, Saved, Screen } from "./types.js" */

/** @type {Record<string, "won" | "lost" | "drawn">} */
const RESULTS = { left: "won", right: "lost", draw: "drawn" };
const MARKS = { won: "✓", lost: "✕", drawn: "=" };

/**
 * @param {Exclude<Replay, {kind: "forest"}>} replay
 * @param {Saved | null} saved where it came from, unless from a file
 * @returns {Screen}
 */
export function screenOf(replay, saved) {
  if (replay.kind === "run") return runScreen(replay, saved);
  return battlePlayer(replay.battle.record, () => null, questionsAboutFile(replay.content, replay.battle));
}

/**
 * @param {string} content
 * @param {Fight} fight
 */
function questionsAboutFile(content, { record, ...fight }) {
  /** @param {number} beat */
  const at = (beat) => ({ content, fight, hit_points: frameAt(record, beat).pieces.map(({ hp }) => hp) });
  return {
    preview: (/** @type {Moment} */ moment) => api("POST /replays/previews", { body: { ...at(moment.beat), ...moment } }),
    debrief: () => api("POST /replays/debriefs", { body: at(record.beats.length - 1) }),
  };
}

/**
 * @param {RunReplay} run
 * @param {Saved | null} saved
 * @returns {Screen}
 */
function runScreen({ days, content, outcome, difficulty_name }, saved) {
  const [tabs, body] = [h("nav", { class: "day-tabs" }), h("div")];
  let shown = 0;
  let player = playerOf(0);

  /** @param {number} index */
  function playerOf(index) {
    const onward = () =>
      index + 1 < days.length &&
      button(t().nextDay, () => turnTo(index + 1), { kind: "primary", "data-key": "next-day" });
    // A guest may ask about a run of its own, though not about a file.
    const questions = saved ? questionsAboutDay(saved, index + 1) : questionsAboutFile(content, days[index]);
    const made = battlePlayer(days[index].record, onward, questions);
    render(body, made.element);
    return made;
  }

  /** @param {number} index */
  function turnTo(index) {
    player.stop();
    shown = index;
    player = playerOf(index);
    draw();
    tabs.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "center" });
    player.start();
  }

  function draw() {
    const buttons = days.map(({ record }, index) => {
      const result = RESULTS[record.winner];
      const label = `${t().day(index + 1)} · ${t().results[result]}`;
      return button(`${index + 1} ${MARKS[result]}`, () => turnTo(index), {
        class: ["button", result],
        title: label,
        "aria-label": label,
        "aria-pressed": index === shown,
        "data-key": `day-${index + 1}`,
      });
    });
    tabs.ariaLabel = t().days;
    render(tabs, h("b", {}, t().day(shown + 1)), buttons, h("span", { class: "muted" }, `${say(difficulty_name)} · ${t().outcome[outcome]}`));
    player.draw();
  }

  return {
    element: lasting(h("div", { class: "days" }, tabs, body)),
    draw,
    start: () => player.start(),
    stop: () => player.stop(),
    onKey: (event) => player.onKey(event),
  };
}
