import { isPublished } from "./host.js";
import { defineStrings } from "./i18n.js";

export const t = defineStrings(
  {
    home: "All games",
    otherLanguage: "中文",
    close: "Close",
    gotIt: "Got it",
    reconnecting: isPublished ? "The game does not answer. Trying again…" : "The server does not answer. Reconnecting…",
  },
  {
    home: "全部游戏",
    otherLanguage: "English",
    close: "关闭",
    gotIt: "知道了",
    reconnecting: isPublished ? "游戏没有响应，正在重试……" : "服务器没有响应，正在重新连接……",
  },
);
