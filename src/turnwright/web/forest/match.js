// The screen on which a match is played.

import { h } from "../shell/dom.js";
import { aimPanel } from "./aim.js";
import { bag } from "./bag.js";
import { controls } from "./controls.js";
import { encounterPanel } from "./encounter.js";
import { ending } from "./ending.js";
import { headlines, log } from "./log.js";
import { map } from "./map.js";
import { countdownPanel, storyPanel } from "./quest.js";
import { roster, selfPanel, senses, statusLine, whereabouts } from "./status.js";
import { lesson } from "./teaching.js";

/** @import { Afterwards, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Afterwards} afterwards
 * @param {{notice: HTMLElement | null, invite: (() => void) | null}} together
 */
export function matchScreen(scene, afterwards, { notice, invite }) {
  const { view, offers, act, aim } = scene;
  const overlay = view.over
    ? ending(view, afterwards)
    : view.encounter && encounterPanel(scene, view.encounter);
  return h(
    "main",
    {},
    h(
      "div",
      { class: ["stage", view.hints.length > 0 && !view.over && "alarmed"] },
      statusLine(view),
      map(view, offers, act, aim),
      notice,
      overlay ||
        (aim && aimPanel(scene, aim)) ||
        h("div", { class: "turn" }, senses(scene), whereabouts(view), headlines(scene), controls(scene)),
      h("div", { class: "lesson" }, !overlay && !aim && lesson(view)),
    ),
    h("div", { class: "gear" }, bag(scene), countdownPanel(view), selfPanel(view)),
    h("div", { class: "story" }, storyPanel(view), log(scene), roster(view, invite)),
  );
}
