// What a piece will do next. The server works it out; this shows it.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { t } from "../strings.js";
import { face } from "./token.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Piece, Preview } from "../types.js" */

/**
 * @param {Preview | string | null} preview a string says why there is none
 * @param {Piece[]} pieces
 */
export function previewBox(preview, pieces) {
  const body =
    typeof preview === "string" || !preview
      ? h("p", { class: "muted" }, preview ?? "…")
      : explain(preview, pieces);
  return h("section", { class: "preview", "aria-busy": !preview }, h("h3", {}, t().next), body);
}

/**
 * @param {Preview} preview
 * @param {Piece[]} pieces
 * @returns {Child}
 */
function explain({ piece: self, can_act, skipped, entry, candidates, numbers, rolls }, pieces) {
  const chances = rolls.map(({ text }) => h("p", { class: "roll" }, `🎲 ${say(text)}`));
  if (!can_act) return [chances, h("p", { class: "muted" }, t().cannotAct)];
  /** @param {number} id */
  const who = (id) => {
    const piece = pieces.find((each) => each.id === id);
    return piece ? face(piece) : t().summoned;
  };
  const skips = skipped.map((skip) =>
    h(
      "p",
      { class: "skip" },
      `${skip.entry.icon} ${t().skips(say(skip.entry.name))}`,
      h("small", {}, say(skip.reason)),
    ),
  );
  if (!entry) return [skips, h("p", { class: "choice" }, t().idles), chances];
  const sums = numbers.map(({ verb, recipient, aimed_at, total, sum, chance = 100 }) =>
    h(
      "p",
      { class: "number" },
      who(recipient),
      h("b", { class: verb }, `${total} ${t().verbs[verb]}`),
      chance < 100 && h("span", { class: "chance" }, t().chance(chance || "<1")),
      aimed_at !== null && aimed_at !== recipient && [h("small", {}, t().ifAimedAt), who(aimed_at)],
      say(sum) !== String(total) && h("small", { class: "sum" }, say(sum)),
    ),
  );
  return [
    skips,
    h("p", { class: "choice" }, `${entry.icon} ${t().uses(say(entry.name))}`),
    candidates.some((id) => id !== self) &&
      h("p", { class: "number" }, h("small", {}, t().mayTarget), candidates.map(who)),
    sums,
    chances,
  ];
}
