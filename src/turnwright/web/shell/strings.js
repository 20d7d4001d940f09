import { isPublished } from "./host.js";
import { defineStrings } from "./i18n.js";

export const t = defineStrings(
  {
    home: "All games",
    frontPage: "Front page",
    games: { autochess: "Auto Chess", forest: "DarkForest" },
    maze: "The Maze",
    credits: "Credits",
    otherLanguage: "中文",
    close: "Close",
    gotIt: "Got it",
    downloadInFrame: "If no file arrives, the site around this game does not allow downloads.",
    reconnecting: isPublished ? "The game does not answer. Trying again…" : "The server does not answer. Reconnecting…",
  },
  {
    home: "全部游戏",
    frontPage: "首页",
    games: { autochess: "自走棋", forest: "黑暗森林" },
    maze: "迷宫",
    credits: "制作人员",
    otherLanguage: "English",
    close: "关闭",
    gotIt: "知道了",
    downloadInFrame: "如果没有收到文件，说明外层网站不允许下载。",
    reconnecting: isPublished ? "游戏没有响应，正在重试……" : "服务器没有响应，正在重新连接……",
  },
);
