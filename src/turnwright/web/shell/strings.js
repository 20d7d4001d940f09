import { defineStrings } from "./i18n.js";

export const t = defineStrings(
  {
    home: "All games",
    otherLanguage: "中文",
    close: "Close",
    gotIt: "Got it",
    reconnecting: "The server does not answer. Reconnecting…",
  },
  {
    home: "全部游戏",
    otherLanguage: "English",
    close: "关闭",
    gotIt: "知道了",
    reconnecting: "服务器没有响应，正在重新连接……",
  },
);
