// How strong the bots are. The choice is remembered for the next match.

import { h } from "../shell/dom.js";
import { defineStrings } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";

const KEY = "forest.strength";
const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

const words = defineStrings(
  {
    label: "Bots' strength",
    easy: "Easy: they roam and forage",
    normal: "Normal: the usual rivals",
    hard: "Hard: they all hunt",
  },
  {
    label: "机器人强度",
    easy: "简单：只会闲逛和搜刮",
    normal: "普通：这里平常的对手",
    hard: "困难：个个都是猎手",
  },
);

export function chosenStrength() {
  return LEVELS.find((level) => level === recall(KEY)) ?? "normal";
}

export function strengthMenu() {
  const chosen = chosenStrength();
  const options = LEVELS.map((value) => h("option", { value, selected: value === chosen }, words()[value]));
  const select = h("select", { onchange: choose, "data-key": "strength" }, options);
  return h("label", { class: "strength" }, words().label, select);
}

/** @param {{target: HTMLSelectElement}} event */
function choose({ target }) {
  remember(KEY, target.value);
  // The start screen's menu stays in the page beneath the one for a match with friends.
  for (const menu of document.querySelectorAll("select")) {
    if (menu.dataset.key === "strength") menu.value = target.value;
  }
}
