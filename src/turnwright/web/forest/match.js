// The screen on which a match is played.

import { h } from "../shell/dom.js";
import { aimPanel } from "./aim.js";
import { bag, holdsUnusedGear } from "./bag.js";
import { controls } from "./controls.js";
import { encounterPanel } from "./encounter.js";
import { ending } from "./ending.js";
import { headlines, log } from "./log.js";
import { map } from "./map.js";
import { countdownPanel, storyPanel } from "./quest.js";
import { column, tabs } from "./sheets.js";
import { roster, selfPanel, senses, statusLine } from "./status.js";
import { lesson } from "./teaching.js";
import { whereabouts } from "./whereabouts.js";

/** @import { Afterwards, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Afterwards} afterwards
 * @param {{notice: HTMLElement | null, invite: (() => void) | null}} together
 */
export function matchScreen(scene, afterwards, { notice, invite }) {
  const { view, offers, act, aim, sheet, peek } = scene;
  const gear = { self: [selfPanel(view)], bag: [bag(scene)] };
  const story = { quest: [storyPanel(view), countdownPanel(view)], journal: [log(scene), roster(view, invite)] };
  return h(
    "main",
    { class: ["match", sheet && "covered", (view.over || view.encounter) && "showdown", view.hints.length > 0 && !view.over && "alarmed"] },
    h("div", { class: "heading" }, statusLine(view), view.players > 1 || notice ? h("div", { class: "notice" }, notice) : null),
    map(view, offers, act, aim, peek),
    h("div", { class: "lesson" }, !aim && lesson(view)),
    dock(scene, afterwards),
    column(scene, "gear", gear),
    column(scene, "story", story),
    tabs(scene, { ...gear, ...story }, holdsUnusedGear(scene) && "bag"),
  );
}

/**
 * What is asked of the player now, under the thumb.
 * @param {Scene} scene
 * @param {Afterwards} afterwards
 */
function dock(scene, afterwards) {
  const { view, aim } = scene;
  if (view.over) return ending(view, afterwards);
  if (view.encounter) return encounterPanel(scene, view.encounter);
  if (aim) return aimPanel(scene, aim);
  const news = h("div", { class: "news", tabindex: 0 }, senses(scene), headlines(scene), whereabouts(scene));
  return h("div", { class: "turn" }, news, view.me.life > 0 && controls(scene));
}
