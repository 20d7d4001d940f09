// After a battle: what each entry did, and why any never fired. The server works it out.

import { h } from "../../shell/dom.js";
import { say } from "../../shell/i18n.js";
import { awaited } from "../parts/latest.js";
import { face, starsOf } from "../parts/token.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

/** @import { Models } from "../../shell/routes.js" */
/** @import { Asker } from "../parts/latest.js" */
/** @import { Piece } from "../types.js" */
/** @typedef {Models["Debrief"]} Debrief */
/** @typedef {Models["EntryWork"]} EntryWork */

const VERBS = /** @type {const} */ (["damage", "heal", "shield"]);
const SIGNS = { damage: "⚔️", heal: "💚", shield: "🛡️" };
// These have not failed: firing in a battle is not how they work.
const BLAMELESS = ["outside", "standing"];

/**
 * @param {Debrief | null} answer
 * @param {Piece[]} pieces as they ended
 * @param {Asker} asker
 */
export function debriefPanel(answer, pieces, asker) {
  return h(
    "section",
    { class: "debrief panel", "aria-label": t().title, "aria-busy": !answer && !asker.fault },
    h("h2", {}, t().title, answer && h("small", {}, t().help)),
    answer ? sides(answer, pieces) : awaited(asker, "debrief-again"),
  );
}

/**
 * A line for each entry that only the order kept from firing.
 * @param {Models["PieceWork"]} work
 */
export function outranked({ entries }) {
  return entries.map(
    ({ name, silence, source }) =>
      silence?.cause === "outranked" &&
      !source &&
      h("span", { class: "outranked" }, h("b", {}, t().silent(say(name))), " ", say(silence.text)),
  );
}

/**
 * @param {Debrief} debrief
 * @param {Piece[]} pieces
 */
function sides(debrief, pieces) {
  return /** @type {const} */ (["left", "right"]).map((side) => {
    const isOurs = (/** @type {{piece: number}} */ { piece }) => pieces[piece].side === side;
    const best = debrief.combinations.find(isOurs);
    return h(
      "div",
      { class: ["debrief-side", side], "data-key": `debrief-${side}` },
      h("h3", {}, best ? t().combination(common().side[side]) : common().side[side]),
      best ? combination(best, pieces[best.piece]) : h("p", { class: "card-text" }, t().noCombination),
      debrief.pieces.filter(isOurs).map((work) => pieceFold(work, pieces[work.piece])),
    );
  });
}

/**
 * @param {Models["Combination"]} best
 * @param {Piece} piece
 */
function combination({ icon, name, verb, total, sum }, piece) {
  return h(
    "div",
    { class: "combination" },
    h("p", {}, face(piece), `${icon} ${say(name)}`, h("b", { class: verb }, `${total} ${common().verbs[verb]}`)),
    h("p", { class: "worked" }, say(sum)),
  );
}

/**
 * @param {Models["PieceWork"]} work
 * @param {Piece} piece
 */
function pieceFold(work, piece) {
  const { entries, fell } = work;
  return h(
    "details",
    { class: "piece-work", "data-key": `work-${work.piece}` },
    h(
      "summary",
      {},
      h("span", { class: "worker" }, face(piece), h("b", {}, say(piece.name), starsOf(piece.stars)), fell !== null && h("small", {}, t().fell(fell))),
      h("span", { class: "glances" }, entries.filter((entry) => entry.uses || isMissed(entry)).map(glance)),
      piece.side === "left" && fell !== null && outranked(work).find(Boolean),
    ),
    h("ol", {}, entries.map(entryRow)),
  );
}

/** @param {EntryWork} entry */
function isMissed({ silence }) {
  return silence !== null && !BLAMELESS.includes(silence.cause);
}

/** @param {EntryWork} entry */
function glance(entry) {
  const amounts = VERBS.filter((verb) => entry[verb]).map((verb) =>
    h("b", { class: verb, title: common().verbs[verb] }, `${SIGNS[verb]}${entry[verb]}`),
  );
  return h("span", { class: ["glance", isMissed(entry) && "missed"] }, `${say(entry.name)} ×${entry.uses}`, amounts);
}

/** @param {EntryWork} entry */
function entryRow(entry) {
  const { icon, name, source, uses, deeds, silence } = entry;
  const notes = [uses ? t().uses(uses) : isMissed(entry) && t().neverFired, source && t().from(say(source))];
  return h(
    "li",
    { class: [isMissed(entry) && "missed"] },
    h("b", {}, `${icon} ${say(name)}`),
    h("small", {}, notes.filter(Boolean).join(" · ")),
    h("p", { class: "card-text" }, silence ? say(silence.text) : deeds.map((deed) => say(deed)).join(" · ")),
  );
}
