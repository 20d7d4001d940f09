// What a piece would do if it acted now. The server works it out; this shows it.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { t as common } from "../strings.js";
import { awaited } from "./latest.js";
import { t } from "./preview-words.js";
import { face } from "./token.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Piece, Preview } from "../types.js" */
/** @import { Asker } from "./latest.js" */
/** @typedef {(id: number) => HTMLElement | string} Who */

// Two pieces can answer each other dozens of times.
const MOST_EFFECTS = 6;

/**
 * @param {Preview | string | null} preview a string says why there is none
 * @param {Piece[]} pieces
 * @param {Asker} [asker]
 */
export function previewBox(preview, pieces, asker) {
  /** @type {Child[]} */
  let body = awaited(asker, "preview-again");
  if (typeof preview === "string") body = [h("p", { class: "muted" }, preview)];
  else if (preview) body = explain(preview, pieces);
  return h("section", { class: "preview", "aria-busy": !preview && !asker?.fault }, h("h3", {}, t().title), ...body);
}

/**
 * @param {Preview} preview
 * @param {Piece[]} pieces
 * @returns {Child[]}
 */
function explain(preview, pieces) {
  const { can_act, skipped, entry, effects, rolls } = preview;
  /** @type {Who} */
  const who = (id) => {
    const piece = pieces.find((each) => each.id === id);
    return piece ? face(piece) : t().summoned;
  };
  const skips = skipped.map((skip) =>
    h("p", { class: "skip" }, `${skip.entry.icon} ${t().skips(say(skip.entry.name))}`, h("small", {}, say(skip.reason))),
  );
  return [
    effectLines(effects.filter(({ before_active }) => before_active), who),
    entry
      ? [h("p", { class: "line" }, h("span", { class: "choice" }, `${entry.icon} ${t().uses(say(entry.name))}`), aim(preview, who)), cases(preview, who)]
      : h("p", { class: can_act ? "choice" : "muted" }, can_act ? t().idles : t().cannotAct),
    rolls.map(({ text }) => h("p", { class: "roll" }, `🎲 ${say(text)}`)),
    skips,
  ];
}

/**
 * @param {Preview} preview
 * @param {Who} who
 */
function aim({ piece, candidates, picks }, who) {
  if (candidates.every((id) => id === piece)) return null;
  const isSure = picks === candidates.length;
  const words = isSure ? (picks === 1 ? t().onOne : t().onAll(picks)) : t().onSome(picks);
  return [h("span", { class: ["aim", isSure && "sure"] }, words), ...candidates.map(who)];
}

/**
 * What follows. If the active picks among its candidates, each has a case of its own.
 * @param {Preview} preview
 * @param {Who} who
 */
function cases({ candidates, picks, numbers, effects }, who) {
  const answers = effects.filter(({ before_active }) => !before_active);
  /** @param {number | null} target */
  const lines = (target) => {
    const holds = (/** @type {{aimed_at: number | null}} */ { aimed_at }) => target === null || aimed_at === target;
    const own = numbers.filter(holds).map((number) =>
      h("p", { class: "line number" }, number.recipient !== target && who(number.recipient), amount(number), chanceTag(number)),
    );
    return [...own, ...effectLines(answers.filter(holds), who)];
  };
  if (picks === candidates.length) return lines(null);
  return candidates.flatMap((id) => {
    const told = lines(id);
    return told.length ? h("div", { class: "case" }, h("p", { class: "line" }, h("small", {}, t().ifPicked), who(id)), told) : [];
  });
}

/**
 * @param {Preview["effects"]} effects
 * @param {Who} who
 */
function effectLines(effects, who) {
  const lines = effects.slice(0, MOST_EFFECTS).map((effect) =>
    h(
      "p",
      { class: "line side-effect" },
      h("small", {}, effect.before_active ? t().first : t().then),
      who(effect.piece),
      h("span", {}, `${effect.icon} ${say(effect.name)}`),
      effect.numbers.map((number) => h("span", { class: "line" }, "→", who(number.recipient), amount(number))),
      chanceTag(effect),
      effect.by_lot && h("small", {}, t().byLot),
    ),
  );
  const rest = effects.length - lines.length;
  return rest ? [...lines, h("p", { class: "roll" }, t().more(rest))] : lines;
}

/** @param {Preview["numbers"][number]} number */
function amount({ verb, total, sum }) {
  return [
    h("b", { class: verb }, `${total} ${common().verbs[verb]}`),
    say(sum) !== String(total) && h("small", { class: "sum" }, say(sum)),
  ];
}

/** @param {{chance?: number}} told */
function chanceTag({ chance = 100 }) {
  return chance < 100 && h("span", { class: "chance" }, common().chance(chance || "<1"));
}
