// The page's own words about effects. What an effect does is worded by the server.

import { defineStrings } from "../shell/i18n.js";

/** @import { WithName, WithNumber, WithTotal } from "./strings.js" */

export const TIDING_ICONS = { people: "👤", loot: "🎁", alert: "🔔" };

export const effectWords = defineStrings(
  {
    verbs: { throw: "Throw", use_on: "Apply" },
    prompts: {
      throw: /** @type {WithName} */ ((item) => `${item}: choose a room`),
      use_on: /** @type {WithName} */ ((item) => `${item}: choose a passage`),
    },
    aim: /** @type {WithName} */ ((way) => `Aim ${way}`),
    offset: /** @type {WithTotal} */ (
      (dx, dy) =>
        [dy && `${Math.abs(dy)} ${dy < 0 ? "north" : "south"}`, dx && `${Math.abs(dx)} ${dx < 0 ? "west" : "east"}`]
          .filter(Boolean)
          .join(", ") || "Your own room"
    ),
    cancel: "Cancel",
    charges: /** @type {WithTotal} */ ((n, all) => `Charges ${n}/${all}`),
    fuel: /** @type {WithTotal} */ ((n, all) => `Fuel ${n}/${all}`),
    turnsLeft: /** @type {WithNumber} */ ((n) => `${n} ${n === 1 ? "turn" : "turns"}`),
    barred: "A barred passage",
    tidings: { people: "Someone was here", loot: "Something lay here", alert: "An alarm went off here" },
  },
  {
    verbs: { throw: "投掷", use_on: "用于通道" },
    prompts: { throw: (item) => `${item}：选择一个房间`, use_on: (item) => `${item}：选择一条通道` },
    aim: (way) => `瞄向${way}`,
    offset: (dx, dy) =>
      [dy && `向${dy < 0 ? "北" : "南"} ${Math.abs(dy)} 格`, dx && `向${dx < 0 ? "西" : "东"} ${Math.abs(dx)} 格`]
        .filter(Boolean)
        .join("，") || "你所在的房间",
    cancel: "取消",
    charges: (n, all) => `次数 ${n}/${all}`,
    fuel: (n, all) => `燃料 ${n}/${all}`,
    turnsLeft: (n) => `剩 ${n} 回合`,
    barred: "被封住的通道",
    tidings: { people: "这里曾有人", loot: "这里曾有物资", alert: "这里响过警报" },
  },
);
