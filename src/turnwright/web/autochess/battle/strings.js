import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(value: string | number) => string} Slot */

export const t = defineStrings(
  {
    title: "What each entry did",
    help: "Tap a piece for the details.",
    combination: /** @type {Slot} */ ((side) => `${side}'s biggest combination`),
    noCombination: "No entry raised another's damage, healing or shield.",
    uses: /** @type {Slot} */ ((n) => (n === 1 ? "fired once" : `fired ${n} times`)),
    neverFired: "never fired",
    silent: /** @type {Slot} */ ((name) => `${name} never fired.`),
    fell: /** @type {Slot} */ ((round) => `fell in round ${round}`),
    from: /** @type {Slot} */ ((name) => `from ${name}`),
  },
  {
    title: "各行为的表现",
    help: "点按棋子查看详情。",
    combination: (side) => `${side}的最强配合`,
    noCombination: "没有行为提高过其他行为的伤害、治疗或护盾。",
    uses: (n) => `发动 ${n} 次`,
    neverFired: "从未发动",
    silent: (name) => `「${name}」从未发动。`,
    fell: (round) => `第 ${round} 轮阵亡`,
    from: (name) => `来自「${name}」`,
  },
);
