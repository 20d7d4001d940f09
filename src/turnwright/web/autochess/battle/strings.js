import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(value: string | number) => string} Slot */

export const t = defineStrings(
  {
    upNext: "Next",
    roundEnds: "The round ends",
    acting: "Acting",
    acted: "Just acted",
    pauseToPreview: "Pause to see what it would do.",
    tabs: { report: "Report", debrief: "Entries", log: "Log" },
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
    upNext: "下一个",
    roundEnds: "本轮即将结束",
    acting: "行动中",
    acted: "刚行动",
    pauseToPreview: "暂停后可查看它此刻会做什么。",
    tabs: { report: "战报", debrief: "行为", log: "记录" },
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
