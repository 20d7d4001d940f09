// Choosing where an item goes: the room that it is thrown at, or the passage that it is used on.

import { h, svg } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { PAD, commandButton, padLook } from "./controls.js";
import { effectWords } from "./effect-words.js";
import { floor, place, tapArea } from "./shapes.js";
import { STEPS, find } from "./turn.js";

/** @import { Aim, Command, Direction, Position, Scene } from "./types.js" */

/**
 * The offers that differ from the aim only in where they go.
 * @param {Command[]} offers
 * @param {Pick<Aim, "do" | "item">} aim
 */
export function choicesFor(offers, aim) {
  return /** @type {Aim[]} */ (offers.filter((offer) => find([offer], { do: aim.do, item: aim.item })));
}

/**
 * Stands in for the turn's controls. The arrows shift the aim.
 * @param {Scene} scene
 * @param {Aim} aim
 */
export function aimPanel(scene, aim) {
  const item = scene.view.items[aim.item];
  const arrows = PAD.map(({ direction, arrow }) => {
    const next = shifted(scene, aim, direction);
    return button(arrow, () => next && scene.shiftAim(next), {
      ...padLook(direction, effectWords().aim),
      disabled: !next,
    });
  });
  const [dx, dy] = aim.to.map((value, axis) => value - scene.view.me.at[axis]);
  return h(
    "div",
    { class: "turn aiming" },
    h(
      "div",
      { class: "news" },
      h("p", { class: "prompt" }, `${item.icon} `, effectWords().prompts[aim.do](say(item.name))),
      h("p", { class: "whereabouts", role: "status" }, effectWords().offset(dx, dy)),
    ),
    h(
      "div",
      { class: "controls" },
      h("div", { class: "pad" }, arrows),
      h(
        "div",
        { class: "verbs" },
        commandButton(scene, effectWords().verbs[aim.do], aim, { kind: "primary", shortcut: "Enter", "data-key": "confirm" }),
        button(effectWords().cancel, () => scene.takeAim(null), {
          shortcut: "Esc",
          "aria-keyshortcuts": "Escape",
          "data-key": "cancel",
        }),
      ),
    ),
  );
}

/**
 * The rooms on the map that can be tapped.
 * @param {Command[]} offers
 * @param {Aim} aim
 * @param {(command: Command) => void} act
 */
export function targets(offers, aim, act) {
  return choicesFor(offers, aim).map((choice) => {
    const chosen = `${choice.to}` === `${aim.to}`;
    const sights = chosen && svg("path", { d: "M0-46v22M0 46v-22M-46 0h22M46 0h-22" });
    const attributes = { class: ["target", chosen && "chosen"], "data-key": `target:${choice.to}` };
    return place(choice.to, { ...attributes, onclick: () => act(choice) }, floor(), sights, tapArea());
  });
}

/**
 * A passage is named by its side. A throw moves on to the nearest room that lies that way.
 * @param {Scene} scene
 * @param {Aim} aim
 * @param {Direction} direction
 */
function shifted({ offers, view }, aim, direction) {
  const [dx, dy] = STEPS[direction];
  const [x, y] = aim.do === "throw" ? aim.to : view.me.at;
  /** @param {Position} to */
  const ahead = (to) => (to[0] - x) * dx + (to[1] - y) * dy;
  /** @param {Position} to */
  const aside = (to) => Math.abs((to[0] - x) * dy + (to[1] - y) * dx);
  return choicesFor(offers, aim)
    .filter(({ to }) => ahead(to) > 0)
    .sort((a, b) => aside(a.to) - aside(b.to) || ahead(a.to) - ahead(b.to))
    .at(0);
}
