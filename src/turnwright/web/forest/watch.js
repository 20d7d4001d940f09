// A finished match, with everyone visible or through one character's eyes.

import { h, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { wholeMap, map } from "./map.js";
import { Playback } from "./playback.js";
import { clock } from "./quest.js";
import { sightAt } from "./record.js";
import { playCues } from "./sound.js";
import { health } from "./status.js";
import { t } from "./strings.js";

/** @import { MatchRecord } from "./record.js" */
/** @import { World } from "./types.js" */

const LINES_SHOWN = 40;

/** Only the parts are redrawn: a slider or a button that was replaced would drop a held pointer. */
export class Watcher {
  #picture = h("div", { class: "picture" });
  #buttons = h("div", { class: "buttons" });
  #cast = h("div", { class: "gear" });
  #lines = h("div", { class: "story" });
  /** @type {HTMLInputElement} */
  #slider = h("input", {
    type: "range",
    "data-key": "seek",
    oninput: () => this.playback.seek(this.#slider.valueAsNumber),
  });
  #controlsShow = "";
  /** @type {HTMLElement[]} */
  #conditions = [];
  element = h(
    "main",
    { class: "watch" },
    h("div", { class: "screen" }, this.#picture, this.#slider, this.#buttons),
    this.#cast,
    this.#lines,
  );

  /**
   * @param {MatchRecord} record
   * @param {() => void} leave
   */
  constructor(record, leave) {
    this.playback = new Playback(record, () => this.draw());
    this.leave = leave;
    this.#slider.max = `${this.playback.last}`;
  }

  draw() {
    const { record, frame, eyes, playing, speed } = this.playback;
    /** @type {World} */
    const world = sightAt(record, frame, null);
    const view = eyes === null ? null : sightAt(record, frame, eyes);
    const lines = this.playback.latestLines(LINES_SHOWN);
    const fresh = lines.filter((line) => line.frame === frame);
    const round = t().round(record.rounds[frame]);
    render(
      this.#picture,
      h("div", { class: "status" }, round, h("span", {}, say(record.ruleset)), view && clock(view)),
      view ? map(view, [], () => {}) : wholeMap(world),
      h("ul", { class: "headlines" }, fresh.slice(-2).map((line) => this.#line(line))),
    );
    const latestFirst = lines.map((line) => this.#line(line)).reverse();
    render(this.#lines, panel(t().log, h("ul", { class: "log", tabindex: 0 }, latestFirst)));
    this.#slider.value = `${frame}`;
    this.#slider.ariaLabel = t().seek;
    this.#slider.ariaValueText = round;

    const controlsShow = `${[playing, speed, eyes, t().seek]}`;
    if (controlsShow !== this.#controlsShow) this.#drawControls(world);
    this.#controlsShow = controlsShow;
    for (const figure of world.everyone) {
      const gear = Object.values(figure.equipment).map((id) => world.items[id].icon);
      render(this.#conditions[figure.id], figure.life > 0 ? [...gear, health(world, figure)] : "💀");
    }
    if (playing && speed <= 2) playCues(fresh);
  }

  /** @param {import("./record.js").Line} line */
  #line({ frame, type, text }) {
    const isNew = frame === this.playback.frame;
    return h("li", { class: ["line", isNew && "new"], "data-type": type }, say(text));
  }

  /** @param {World} world */
  #drawControls({ characters }) {
    const { playback } = this;
    /** @type {[string, string, string, () => void][]} */
    const transport = [
      ["back", "‹", "ArrowLeft", () => playback.back()],
      [playback.playing ? "pause" : "play", playback.playing ? "❚❚" : "▶", "P", () => playback.toggle()],
      ["forward", "›", "ArrowRight", () => playback.forward()],
      ["speed", `${playback.speed}×`, "X", () => playback.changeSpeed()],
    ];
    /** @type {Record<string, string>} */
    const labels = t().transport;
    render(
      this.#buttons,
      transport.map(([name, sign, key, press]) => {
        const named = { "aria-label": labels[name], title: labels[name], "data-key": key };
        return button(sign, press, { ...named, "aria-keyshortcuts": key });
      }),
      button(t().leaveWatching, this.leave, { kind: "quiet", "data-key": "leave" }),
    );
    this.#conditions = characters.map(() => h("span", { class: "condition" }));
    const cast = characters.map(({ id, name }) =>
      this.#eyesButton(id, [
        h("span", { class: `seat-${id % 8} name` }, `● ${say(name)}`),
        this.#conditions[id],
      ]),
    );
    const choices = h("div", { class: "cast" }, this.#eyesButton(null, t().seeEverything), cast);
    render(this.#cast, panel(t().whoseEyes, choices));
  }

  /**
   * @param {number | null} eyes
   * @param {import("../shell/dom.js").Child} label
   */
  #eyesButton(eyes, label) {
    return button(label, () => this.playback.lookThrough(eyes), {
      "aria-pressed": eyes === this.playback.eyes,
      "data-key": `eyes:${eyes ?? "all"}`,
    });
  }
}
