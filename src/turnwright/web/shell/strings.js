import { defineStrings } from "./i18n.js";

export const t = defineStrings(
  { home: "All games", otherLanguage: "中文", close: "Close", gotIt: "Got it" },
  { home: "全部游戏", otherLanguage: "English", close: "关闭", gotIt: "知道了" },
);
