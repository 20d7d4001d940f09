import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(...values: string[]) => string} Slots */

export const t = defineStrings(
  {
    title: "A first fight",
    replay: "Lesson: order wins",
    skip: "Skip",
    watch: /** @type {Slots} */ (
      (piece) => `Your ${piece} uses the first entry of its list that it can. In this order it loses. Fight and see why: it costs nothing.`
    ),
    raise: /** @type {Slots} */ ((entry, above) => `Press ↑ on ${entry} to put it above ${above}, and watch the odds.`),
    jumped: /** @type {Slots} */ ((from, to) => `Same piece, another order: your odds went from ${from} to ${to}. Fight!`),
    tryAgain: "Change the order",
    won: "Only the order changed. You can reorder every piece that you hire.",
    toRun: "On to day 1",
    done: "Done",
    rival: /** @type {Slots} */ ((piece) => `Your opponent: ${piece}`),
    none: "This content has no fight that one move turns around.",
  },
  {
    title: "第一战",
    replay: "教学：顺序定胜负",
    skip: "跳过",
    watch: (piece) => `你的${piece}会使用列表中第一个可用的行为。照现在的顺序，它会输。先打一场看看原因，输了也没有损失。`,
    raise: (entry, above) => `点按「${entry}」的 ↑，把它移到「${above}」上面，再看看胜率。`,
    jumped: (from, to) => `棋子没变，只换了顺序，胜率就从 ${from} 变成了 ${to}。开战吧！`,
    tryAgain: "调整顺序",
    won: "变的只有顺序。你招募的每枚棋子都可以这样调整。",
    toRun: "进入第 1 天",
    done: "完成",
    rival: (piece) => `对手：${piece}`,
    none: "当前内容中没有只移动一个行为就能反败为胜的战斗。",
  },
);
