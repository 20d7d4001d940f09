// The buttons and the slider that drive a playback.

import { h, render } from "../../shell/dom.js";
import { recall, remember } from "../../shell/storage.js";
import { button } from "../../shell/ui.js";
import { t } from "../strings.js";

/** @import { Playback } from "./playback.js" */

const SPEEDS = [1, 2, 4, 0.5];
const SPEED_KEY = "autochess.speed";

/** @param {Playback} playback */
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
  const element = h("div", { class: "transport" });

  function update() {
    /** @type {(key: string, label: string) => Record<string, string>} */
    const named = (key, label) => ({ "data-key": key, "aria-label": label, title: label });
    const repeats = { "data-repeats": true };
    render(
      element,
      button(glyph("back"), stepBack, { ...named("back", t().back), ...repeats }),
      button(glyph("play"), toggle, {
        class: ["button primary", playback.playing && "playing"],
        ...named("play", playback.playing ? t().pause : t().play),
      }),
      button(glyph("step"), () => playback.step(), { ...named("step", t().step), ...repeats }),
      h("input", {
        type: "range",
        min: 0,
        max: playback.last,
        value: playback.index,
        oninput: ({ target }) => playback.seek(target.valueAsNumber),
        ...named("seek", t().seek),
      }),
      button(glyph("end"), () => playback.seek(playback.last), named("end", t().toEnd)),
      button(`${effects.speed}×`, changeSpeed, { ...named("speed", `${t().speed} ${effects.speed}×`), ...repeats }),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const focused = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && !focused.matches("button, a, summary")) toggle();
    else if (focused.matches(".cell, input")) return;
    else if (event.key === "ArrowLeft") stepBack();
    else if (event.key === "ArrowRight") playback.step();
    else return;
    event.preventDefault();
  }

  function start() {
    addEventListener("mouseup", dropFocus);
    /** @type {HTMLElement | null} */ (element.querySelector(".primary"))?.focus({ preventScroll: true });
  }
  const stop = () => removeEventListener("mouseup", dropFocus);
  return { element, update, onKey, start, stop };
}

/** What was clicked or tapped would keep Space and the arrows for itself. Only Tab gives them away. */
function dropFocus() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !focused.closest("input, select, textarea, dialog")) focused.blur();
}

/** @param {string} name */
function glyph(name) {
  return h("span", { class: ["glyph", name] });
}
