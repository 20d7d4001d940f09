// The words of the menu, the past days and the ending.

import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(...values: (string | number)[]) => string} Slots */

const winCount = (/** @type {string | number} */ n) => (n === 1 ? "1 win" : `${n} wins`);

export const t = defineStrings(
  {
    menu: "Menu",
    motto: "Order is personality",
    pitch: /** @type {Slots} */ (
      (wins, lives) =>
        `Hire a team, teach it new tricks, and decide what each piece tries first. Win ${wins} ${wins === 1 ? "battle" : "battles"} before you lose ${lives}.`
    ),
    newRun: "New run",
    resume: /** @type {Slots} */ ((day) => `Continue from day ${day}`),
    lastRun: "See your last run",
    abandon: "Start anew",
    staysSaved: "The run in progress stays saved. You can go back to it from the home page.",
    superseded: "You have opened another run since this one. The menu leads to it.",
    bestShort: /** @type {Slots} */ ((n) => `Best: ${winCount(n)}`),
    beaten: "Won",
    days: "Past days",
    watchAgain: "Watch a battle again",
    watchDay: /** @type {Slots} */ ((day, result) => `Watch day ${day}: ${result}`),
    back: "Back",
    unloaded: "The battle is fought and saved, but it could not be loaded.",
    skipBattle: "Go on without watching",
    ending: { won: "Champion!", lost: "The run is over" },
    summary: /** @type {Slots} */ ((won, days, level) => `Won ${won} of ${days} ${days === 1 ? "battle" : "battles"} on ${level}`),
    tip: "Next time, change the order of a piece's list, and watch the odds move.",
    tougher: "Tougher teams are waiting.",
    otherTeam: "Can you do it with another team? Each run sells other pieces.",
    newBest: /** @type {Slots} */ ((n) => `Your best yet! The title was ${winCount(n)} away.`),
    bestToBeat: /** @type {Slots} */ ((n) => `Your best is ${winCount(n)}. The next run sells other pieces.`),
    short: /** @type {Slots} */ ((n) => `The title was ${winCount(n)} away. The next run sells other pieces.`),
    playAgain: "Play again",
    takeOn: /** @type {Slots} */ ((level) => `Take on ${level}`),
    rematch: "Retry this run",
    rematchIs: "The same first shop and the same opponents",
    toSandbox: "Open in the sandbox",
    seed: /** @type {Slots} */ ((seed) => `Seed ${seed}`),
  },
  {
    menu: "菜单",
    motto: "顺序就是性格",
    pitch: (wins, lives) => `招募队伍，教它们新招，再决定每枚棋子先做什么。在输掉 ${lives} 场之前赢下 ${wins} 场。`,
    newRun: "新的一局",
    resume: (day) => `从第 ${day} 天继续`,
    lastRun: "回顾上一局",
    abandon: "重新开始",
    staysSaved: "正在进行的这一局会保留在存档里，随时可以从首页继续。",
    superseded: "你后来又打开了另一局，可以从菜单回到那一局。",
    bestShort: (n) => `最佳 ${n} 胜`,
    beaten: "已夺冠",
    days: "回看",
    watchAgain: "回看某一天的战斗",
    watchDay: (day, result) => `回看第 ${day} 天：${result}`,
    back: "返回",
    unloaded: "这场战斗已经打完并保存，但没能加载出来。",
    skipBattle: "不看了，继续",
    ending: { won: "夺冠！", lost: "本局结束" },
    summary: (won, days, level) => `${level}难度，${days} 战 ${won} 胜`,
    tip: "下一局试试调整棋子的行为顺序，看看胜率怎么变。",
    tougher: "更强的对手正等着你。",
    otherTeam: "换一套阵容还能赢吗？每一局卖的棋子都不一样。",
    newBest: (n) => `个人最佳！离夺冠还差 ${n} 胜。`,
    bestToBeat: (n) => `你的最佳成绩是 ${n} 胜。下一局会有不同的棋子。`,
    short: (n) => `离夺冠还差 ${n} 胜。下一局会有不同的棋子。`,
    playAgain: "再来一局",
    takeOn: (level) => `挑战${level}难度`,
    rematch: "重打这一局",
    rematchIs: "同样的开局商店，同样的对手",
    toSandbox: "在沙盒中打开",
    seed: (seed) => `种子 ${seed}`,
  },
);
