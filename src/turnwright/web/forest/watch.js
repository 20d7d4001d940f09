// A finished match, with everyone visible or through one character's eyes.

import { h, lasting, render } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { wholeMap, map } from "./map.js";
import { Playback } from "./playback.js";
import { clock } from "./quest.js";
import { sightAt } from "./record.js";
import { playCues } from "./sound.js";
import { health, statusTags } from "./status.js";
import { t } from "./strings.js";

/** @import { MatchRecord } from "./record.js" */
/** @import { View, World } from "./types.js" */

const LINES_SHOWN = 40;
const MOST_ON_THE_SPOT = 2;

/**
 * Where the latest thing happened. A line names no room, but few witness what is local.
 * @param {World} world
 * @param {import("./record.js").Line[]} lines
 */
function scene({ everyone }, lines) {
  const local = lines.filter(({ witnesses }) => witnesses.length > 0 && witnesses.length <= MOST_ON_THE_SPOT);
  return everyone[local.at(-1)?.witnesses[0] ?? 0].at;
}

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
    const { record, frame, round, eyes, playing, speed } = this.playback;
    /** @type {World} */
    const world = sightAt(record, frame, null);
    /** @type {View | null} */
    const view = eyes === null ? null : { ...sightAt(record, frame, eyes), round };
    const lines = this.playback.latestLines(LINES_SHOWN);
    const slider = h("input", {
      type: "range",
      max: this.playback.last,
      value: frame,
      "aria-label": t().seek,
      "aria-valuetext": t().round(round),
      "data-key": "seek",
      oninput: ({ target }) => this.playback.seek(target.valueAsNumber),
    });
    render(
      this.element,
      h("div", { class: "caption" }, h("b", {}, t().round(round)), h("span", { class: "muted" }, say(record.ruleset)), view && clock(view)),
      h("div", { class: "picture" }, view ? map(view, [], () => {}) : wholeMap(world, sightAt(record, 0, 0).characters, scene(world, lines))),
      this.#cast(world, view),
      h("ol", { class: "log", tabindex: 0, "aria-label": t().log }, this.#rounds(lines)),
      h("div", { class: "reel" }, slider, this.#buttons()),
    );
    if (playing && speed <= 2) playCues(lines.filter((line) => this.playback.isNew(line)));
  }

  /**
   * The latest first, as few lines fit on a phone.
   * @param {import("./record.js").Line[]} lines
   */
  #rounds(lines) {
    const latestFirst = [...lines].reverse();
    return [...new Set(latestFirst.map(({ round }) => round))].map((round) => {
      const told = latestFirst
        .filter((line) => line.round === round)
        .map((line) => h("li", { class: ["line", this.playback.isNew(line) && "new"], "data-type": line.type }, say(line.text)));
      return h("li", {}, h("h2", { hidden: round === this.playback.round }, t().round(round)), h("ul", {}, told));
    });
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
      { class: "keys" },
      transport.map(([name, sign, key, press]) => {
        const label = name === "speed" ? `${labels[name]} ${sign}` : labels[name];
        const named = { "aria-label": label, title: labels[name], "data-key": key, "data-repeats": key !== "P" };
        return button(sign, press, { ...named, "aria-keyshortcuts": key });
      }),
      button(t().leaveWatching, this.leave, { kind: "quiet", "data-key": "leave" }),
    );
  }

  /**
   * @param {World} world
   * @param {View | null} view
   */
  #cast(world, view) {
    const inSight = view ? [view.me, ...view.others, view.encounter?.opponent] : world.everyone;
    const cast = world.everyone.map(({ id, life }) => {
      const figure = inSight.find((each) => each?.id === id);
      const alive = view ? view.characters[id].alive : life > 0;
      const gear = Object.values(figure?.equipment ?? {}).map((item) => world.items[item].icon);
      return this.#eyesButton(id, [
        h("span", { class: `seat-${id % 8} name` }, `● ${say(world.characters[id].name)}`),
        h("span", { class: "condition" }, !alive ? "💀" : figure ? [gear.join(""), health(world, figure), statusTags(world, figure)] : "?"),
      ]);
    });
    return h("div", { class: "cast", role: "group", "aria-label": t().whoseEyes }, this.#eyesButton(null, `👁 ${t().seeEverything}`), cast);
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
