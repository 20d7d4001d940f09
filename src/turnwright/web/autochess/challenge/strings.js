// The words of a challenge. A name comes as its player typed it, and may be empty.

import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(...values: (string | number)[]) => string} Slots */

export const t = defineStrings(
  {
    challenge: "Challenge a friend",
    back: "Challenge back",
    explained: "Your friend gets the same first shop, and meets your teams day by day.",
    name: "Your name (optional)",
    link: "The challenge's link",
    copy: "Copy the link",
    share: "Share",
    copied: "Copied. Send it to a friend.",
    copyByHand: "The link is selected. Copy it from there.",
    shareText: "Can you beat my teams?",
    onlyHere: "This link opens only on this computer. A friend can paste it under “Fight a code” in their own copy of the game.",
    letsIn: "It opens on this network, and lets your friend start games on this server, as the player's link does.",
    outdated: "The game's pieces or numbers have changed since this run began, so it opens only in the earlier edition.",

    from: /** @type {Slots} */ ((name) => `${name || "A friend"} challenges you`),
    terms: /** @type {Slots} */ (
      (days) => `You get the same first shop, and meet their teams day by day. After day ${days}, bots take over.`
    ),
    accept: "Accept the challenge",
    decline: "Not now",
    unopened: "This challenge will not open",
    open: "Open",

    against: /** @type {Slots} */ ((name) => `Against ${name || "a friend"}`),
    againstBots: "Against bots",
    meeting: /** @type {Slots} */ ((name, day) => `Red is ${name || "your friend"}'s team of day ${day}.`),
    handover: /** @type {Slots} */ ((name, day) => `${name || "Your friend"}'s run ended on day ${day}. From today you meet bots.`),

    sideBySide: "Side by side",
    verdicts: { ahead: "You did better!", level: "A dead heat" },
    behind: /** @type {Slots} */ ((name) => `${name || "Your friend"} did better`),
    day: "Day",
    you: "You",
    friend: "Your friend",
    score: /** @type {Slots} */ ((wins, days) => `Won ${wins} of ${days}`),
    ended: "Run over",
    whoMet: "You met their teams, and they met opponents of their own. The most wins decide, and between two champions the fewest days.",
    onward: "Your run",
  },
  {
    challenge: "挑战朋友",
    back: "回敬挑战",
    explained: "朋友会拿到同样的开局商店，并逐天对战你每一天的队伍。",
    name: "你的名字（可不填）",
    link: "挑战链接",
    copy: "复制链接",
    share: "分享",
    copied: "已复制，发给朋友吧。",
    copyByHand: "链接已选中，请手动复制。",
    shareText: "你能打赢我的队伍吗？",
    onlyHere: "这个链接只能在本机打开。朋友可以在自己的同一款游戏里，把它粘贴到“挑战队伍码”中。",
    letsIn: "它可以在同一网络里打开，并且和玩家链接一样，允许朋友在这台服务器上开始游戏。",
    outdated: "本局开始后，游戏的棋子或数值有过改动，所以这个挑战只能在改动前的版本里打开。",

    from: (name) => `${name || "朋友"}向你发起挑战`,
    terms: (days) => `你会拿到同样的开局商店，并逐天对战对方的队伍。第 ${days} 天之后由机器人接手。`,
    accept: "接受挑战",
    decline: "以后再说",
    unopened: "无法打开这个挑战",
    open: "打开",

    against: (name) => `对战${name || "朋友"}`,
    againstBots: "对战机器人",
    meeting: (name, day) => `红方是${name || "朋友"}第 ${day} 天的队伍。`,
    handover: (name, day) => `${name || "朋友"}的那一局在第 ${day} 天结束了，从今天起你的对手是机器人。`,

    sideBySide: "两局对比",
    verdicts: { ahead: "你更胜一筹！", level: "不分高下" },
    behind: (name) => `${name || "朋友"}更胜一筹`,
    day: "天",
    you: "你",
    friend: "朋友",
    score: (wins, days) => `${days} 战 ${wins} 胜`,
    ended: "已结束",
    whoMet: "你对战的是对方的队伍，对方当时另有对手。胜场多者领先；都夺冠则比谁用的天数少。",
    onward: "我的这一局",
  },
);
