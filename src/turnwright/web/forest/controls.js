// The buttons and keys that take a turn.

import { h } from "../shell/dom.js";
import { say } from "../shell/i18n.js";
import { button } from "../shell/ui.js";
import { signs } from "./signs.js";
import { t } from "./strings.js";
import { currentRoom, find, moveToward } from "./turn.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Command, Direction, Scene } from "./types.js" */

/** @type {{direction: Direction, arrow: string, keys: string[]}[]} */
export const PAD = [
  { direction: "north", arrow: "↑", keys: ["ArrowUp", "KeyW"] },
  { direction: "west", arrow: "←", keys: ["ArrowLeft", "KeyA"] },
  { direction: "south", arrow: "↓", keys: ["ArrowDown", "KeyS"] },
  { direction: "east", arrow: "→", keys: ["ArrowRight", "KeyD"] },
];

/**
 * A button that is greyed out unless its command is on offer.
 * @param {Scene} scene
 * @param {Child} label
 * @param {Command} command
 * @param {Parameters<typeof button>[2]} [options]
 */
export function commandButton(scene, label, command, options) {
  return button(label, () => scene.act(command), {
    disabled: !find(scene.offers, command),
    "data-key": Object.values(command).join(":"),
    "aria-keyshortcuts": options?.shortcut,
    ...options,
  });
}

/**
 * @param {Direction} direction
 * @param {(way: string) => string} name
 */
export function padLook(direction, name) {
  return { class: ["button", direction], "aria-label": name(t().directions[direction]), "data-key": direction };
}

/** @param {Scene} scene */
export function controls(scene) {
  const { view, offers } = scene;
  const arrows = PAD.map(({ direction, arrow }) =>
    commandButton(scene, arrow, moveToward(view, direction), padLook(direction, t().go)),
  );
  const attacks = view.others.map(({ id }, place) => {
    const label = h("span", { class: "name" }, t().attackSomeone(say(view.characters[id].name)));
    const shortcut = place === 0 ? "F" : undefined;
    return commandButton(scene, label, { do: "attack", target: id }, { kind: "danger", shortcut });
  });
  const unlocks = PAD.map(({ direction }) => ({ direction, command: { ...moveToward(view, direction), do: /** @type {const} */ ("unlock") } }))
    .filter(({ command }) => find(offers, command))
    .map(({ direction, command }, place) =>
      commandButton(scene, signs().unlock(t().directions[direction]), command, { shortcut: place ? undefined : "U" }),
    );
  const kind = currentRoom(view)?.bare ? undefined : "primary";
  const extras = [
    ...attacks,
    find(offers, { do: "reload" }) && commandButton(scene, t().reload, { do: "reload" }, { shortcut: "L" }),
    find(offers, { do: "disarm" }) && commandButton(scene, signs().disarm, { do: "disarm" }, { shortcut: "T" }),
    ...unlocks,
  ].filter(Boolean);
  return h(
    "div",
    { class: "controls" },
    extras.length > 0 && h("div", { class: "extras" }, extras),
    h("div", { class: "pad" }, arrows),
    h(
      "div",
      { class: "verbs" },
      commandButton(scene, captioned("🔍", t().explore, t().makesNoise), { do: "explore" }, { kind, shortcut: "E" }),
      commandButton(scene, captioned("🌿", t().hide, t().endsTurn), { do: "hide" }, { shortcut: "H" }),
    ),
  );
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {string} caption
 */
function captioned(icon, label, caption) {
  return [h("span", { class: "glyph", "aria-hidden": true }, icon), label, h("small", {}, caption)];
}

/**
 * Presses the button that shows this key, so that keys and buttons cannot disagree.
 * @param {KeyboardEvent} event
 */
export function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  // Enter belongs to whatever has the focus.
  if (event.key === "Enter" && document.activeElement?.matches("a, button:enabled")) return;
  const step = PAD.find(({ keys }) => keys.includes(event.code));
  // Under an input method or a non-Latin layout, only the key's place tells its letter.
  const isLatin = /^[a-z]$/i.test(event.key);
  const letter = isLatin ? event.key.toUpperCase() : event.code.replace("Key", "");
  // Some layouts need Shift to type a digit at all.
  const held = event.shiftKey && !/^\d$/.test(event.key) ? "Shift+" : "";
  const target =
    (step && document.querySelector(`.pad .${step.direction}`)) ??
    document.querySelector(`[aria-keyshortcuts="${CSS.escape(letter.replace("Digit", held))}"]`);
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) target.click();
}
