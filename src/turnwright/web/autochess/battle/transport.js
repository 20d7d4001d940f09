// The buttons and the slider that drive a playback.

import { h } from "../../shell/dom.js";
import { recall, remember } from "../../shell/storage.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Playback } from "./playback.js" */

const SPEEDS = [1, 2, 4, 0.5];
const SPEED_KEY = "autochess.speed";

/**
 * Its elements last, so that a press or a drag survives the redraws of a playing battle.
 * @param {Playback} playback
 */
export function transport(playback) {
  const { effects } = playback;
  effects.speed = SPEEDS.find((speed) => speed === recall(SPEED_KEY)) ?? 1;
  const toggle = () => (playback.playing ? playback.pause() : playback.play());
  const stepBack = () => playback.seek(playback.index - 1);
  const changeSpeed = () => {
    effects.speed = SPEEDS[(SPEEDS.indexOf(effects.speed) + 1) % SPEEDS.length];
    remember(SPEED_KEY, effects.speed);
    playback.redraw();
  };
  const back = button(glyph("back"), stepBack);
  const play = button(glyph("play"), toggle, { kind: "primary" });
  const step = button(glyph("step"), () => playback.step());
  const end = button(glyph("end"), () => playback.seek(playback.last));
  const speed = button("", changeSpeed);
  const slider = h("input", { type: "range", min: 0, max: playback.last });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));

  function update() {
    /** @type {[HTMLElement, string][]} */
    const labels = [
      [back, t().back],
      [play, playback.playing ? t().pause : t().play],
      [step, t().step],
      [end, t().toEnd],
      [speed, `${t().speed} ${effects.speed}×`],
      [slider, t().seek],
    ];
    for (const [control, label] of labels) control.ariaLabel = control.title = label;
    play.classList.toggle("playing", playback.playing);
    if (speed.textContent !== `${effects.speed}×`) speed.textContent = `${effects.speed}×`;
    slider.value = String(playback.index);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const focused = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && !focused.matches("button, a")) toggle();
    else if (focused.matches(".cell, input")) return;
    else if (event.key === "ArrowLeft") stepBack();
    else if (event.key === "ArrowRight") playback.step();
    else return;
    event.preventDefault();
  }

  const element = h("div", { class: "transport" }, back, play, step, slider, end, speed);
  return { element, update, onKey, focus: () => play.focus({ preventScroll: true }) };
}

/** @param {string} name */
function glyph(name) {
  return h("span", { class: ["glyph", name] });
}
