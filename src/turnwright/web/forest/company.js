// The words for playing with friends.

import { defineStrings } from "../shell/i18n.js";

/** @typedef {(value: number) => string} WithNumber */

export const company = defineStrings(
  {
    title: "Play with friends",
    forest: "Forest",
    people: "People",
    bots: "Bots",
    yourName: "Your name",
    friend: /** @type {WithNumber} */ ((n) => `Friend ${n}`),
    optional: "Optional",
    timer: "Turn timer",
    noTimer: "None",
    seconds: /** @type {WithNumber} */ ((n) => (n < 120 ? `${n} seconds` : `${n / 60} minutes`)),
    timerHelp: "When someone's time runs out, a bot plays that turn for them.",
    create: "Create the match",
    links: "Invitations",
    linksHelp: "Send each friend their own link. Whoever opens it plays that seat, and can come back by it.",
    loopback:
      "These links open only on this computer. To play across a network, start Turnwright with “turnwright serve --host 0.0.0.0” and open it by this computer's network address.",
    copy: "Copy",
    copied: "Copied",
    badLink: "That link does not lead to a seat on this server. Ask for it again.",
    reconnecting: "The server does not answer. Reconnecting…",
    yourTurn: "Your turn",
    stoodIn: "Your time ran out, and a bot played for you.",
    dead: "You have died. The others play on, and the whole match can be watched when it ends.",
  },
  {
    title: "和朋友一起玩",
    forest: "森林",
    people: "玩家人数",
    bots: "机器人",
    yourName: "你的名字",
    friend: (n) => `朋友 ${n}`,
    optional: "可不填",
    timer: "回合限时",
    noTimer: "不限时",
    seconds: (n) => (n < 120 ? `${n} 秒` : `${n / 60} 分钟`),
    timerHelp: "有人超时，就由机器人替他走完这一回合。",
    create: "创建对局",
    links: "邀请链接",
    linksHelp: "把各自的链接发给每位朋友。打开链接即可入座，中途离开也能用它回来。",
    loopback:
      "这些链接只能在这台电脑上打开。要联网游玩，请用“turnwright serve --host 0.0.0.0”启动，再通过本机的网络地址打开页面。",
    copy: "复制",
    copied: "已复制",
    badLink: "这个链接在本服务器上没有对应的座位，请重新索取。",
    reconnecting: "服务器没有响应，正在重新连接……",
    yourTurn: "轮到你了",
    stoodIn: "你超时了，机器人替你行动了一次。",
    dead: "你已身亡。其他人还在继续，对局结束后可以观看完整回放。",
  },
);
