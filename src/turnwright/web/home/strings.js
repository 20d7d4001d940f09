import { defineStrings } from "../shell/i18n.js";

export const t = defineStrings(
  {
    tagline: "Two games. One turn at a time.",
    play: "Play",
    saved: "Saved games",
    resume: "Continue",
    watch: "Watch",
    remove: "Delete",
    confirm: "Delete this game?",
    forGood: "It will be gone for everyone who played in it. This cannot be undone.",
    more: (/** @type {number} */ count) => `Show more (${count})`,
    openReplay: "Open a replay file",
    lab: "Balance lab",
    workbench: "Workbench",
    forest: {
      name: "DarkForest",
      pitch: "A maze in the dark, and you are not alone. Every light you carry gives you away.",
    },
    autochess: {
      name: "Auto Chess",
      pitch: "Pick your pieces, place them well, then let go and watch the plan come alive.",
    },
  },
  {
    tagline: "两款游戏，步步为营。",
    play: "开始",
    saved: "存档",
    resume: "继续",
    watch: "回放",
    remove: "删除",
    confirm: "删除这局游戏？",
    forGood: "删除后，所有参与者都无法再打开它，也无法恢复。",
    more: (count) => `显示更多（${count}）`,
    openReplay: "打开回放文件",
    lab: "平衡实验室",
    workbench: "设计工作台",
    forest: { name: "黑暗森林", pitch: "漆黑的迷宫里不止你一个人。每一点光亮，都会暴露你的位置。" },
    autochess: { name: "自走棋", pitch: "挑选棋子，排兵布阵，然后放手，看你的计划如何上演。" },
  },
);
