// A finished match, with everyone visible or through one character's eyes.

import { h, lasting, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button, panel } from "../shell/ui.js";
import { wholeMap, map } from "./map.js";
import { Playback } from "./playback.js";
import { clock } from "./quest.js";
import { sightAt } from "./record.js";
import { playCues } from "./sound.js";
import { health, statusTags } from "./status.js";
import { t } from "./strings.js";

/** @import { MatchRecord } from "./record.js" */
/** @import { World } from "./types.js" */

const LINES_SHOWN = 40;

export class Watcher {
  element = lasting(h("main", { class: "watch" }));

  /**
   * @param {MatchRecord} record
   * @param {() => void} leave
   */
  constructor(record, leave) {
    this.playback = new Playback(record, () => this.draw());
    this.leave = leave;
  }

  draw() {
    const { record, frame, eyes, playing, speed } = this.playback;
    /** @type {World} */
    const world = sightAt(record, frame, null);
    const view = eyes === null ? null : sightAt(record, frame, eyes);
    const lines = this.playback.latestLines(LINES_SHOWN);
    const fresh = lines.filter((line) => line.frame === frame);
    const round = t().round(record.rounds[frame]);
    const picture = h(
      "div",
      { class: "picture" },
      h("div", { class: "status" }, round, h("span", {}, say(record.ruleset)), view && clock(view)),
      view ? map(view, [], () => {}) : wholeMap(world),
      h("ul", { class: "headlines" }, fresh.slice(-2).map((line) => this.#line(line))),
    );
    const latestFirst = lines.map((line) => this.#line(line)).reverse();
    const slider = h("input", {
      type: "range",
      max: this.playback.last,
      value: frame,
      "aria-label": t().seek,
      "aria-valuetext": round,
      "data-key": "seek",
      oninput: ({ target }) => this.playback.seek(target.valueAsNumber),
    });
    render(
      this.element,
      h("div", { class: "screen" }, picture, slider, this.#buttons()),
      h("div", { class: "gear" }, panel(t().whoseEyes, this.#cast(world, view))),
      h("div", { class: "story" }, panel(t().log, h("ul", { class: "log", tabindex: 0 }, latestFirst))),
    );
    if (playing && speed <= 2) playCues(fresh);
  }

  /** @param {import("./record.js").Line} line */
  #line({ frame, type, text }) {
    const isNew = frame === this.playback.frame;
    return h("li", { class: ["line", isNew && "new"], "data-type": type }, say(text));
  }

  #buttons() {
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
    return h(
      "div",
      { class: "buttons" },
      transport.map(([name, sign, key, press]) => {
        const named = { "aria-label": labels[name], title: labels[name], "data-key": key };
        return button(sign, press, { ...named, "aria-keyshortcuts": key });
      }),
      button(t().leaveWatching, this.leave, { kind: "quiet", "data-key": "leave" }),
    );
  }

  /**
   * @param {World} world
   * @param {import("./types.js").View | null} view
   */
  #cast(world, view) {
    const cast = world.everyone.map((figure) => {
      const gear = Object.values(figure.equipment).map((id) => world.items[id].icon);
      const tags = statusTags(world, view?.me.id === figure.id ? view.me : figure);
      return this.#eyesButton(figure.id, [
        h("span", { class: `seat-${figure.id % 8} name` }, `● ${say(world.characters[figure.id].name)}`),
        h("span", { class: "condition" }, figure.life > 0 ? [...gear, health(world, figure)] : "💀"),
        figure.life > 0 && tags.length > 0 && h("span", { class: "traits" }, tags),
      ]);
    });
    return h("div", { class: "cast" }, this.#eyesButton(null, t().seeEverything), cast);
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
