import { defineStrings } from "../shell/i18n.js";

export const t = defineStrings(
  {
    tagline: "Two games. One turn at a time.",
    play: "Play",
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
    forest: { name: "黑暗森林", pitch: "漆黑的迷宫里不止你一个人。每一点光亮，都会暴露你的位置。" },
    autochess: { name: "自走棋", pitch: "挑选棋子，排兵布阵，然后放手，看你的计划如何上演。" },
  },
);
