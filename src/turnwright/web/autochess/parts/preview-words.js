import { defineStrings } from "../../shell/i18n.js";

/** @typedef {(value: string | number) => string} Slot */

export const t = defineStrings(
  {
    title: "If it acted now",
    skips: /** @type {Slot} */ ((name) => `Skips ${name}`),
    uses: /** @type {Slot} */ ((name) => `Uses ${name}`),
    onOne: "on",
    onAll: /** @type {Slot} */ ((n) => (n === 2 ? "on both" : `on all ${n}`)),
    onSome: /** @type {Slot} */ ((n) => (n === 1 ? "on one of these, at random" : `on ${n} of these, by rank or at random`)),
    ifPicked: "If",
    first: "First",
    then: "Then",
    byLot: "its target is random",
    more: /** @type {Slot} */ ((n) => `and ${n} more`),
    idles: "Nothing is usable, so it waits.",
    cannotAct: "It would not get to use an active.",
    summoned: "a summoned piece",
  },
  {
    title: "如果它现在行动",
    skips: (name) => `跳过「${name}」`,
    uses: (name) => `使用「${name}」`,
    onOne: "目标",
    onAll: (n) => `全部 ${n} 个目标`,
    onSome: (n) => (n === 1 ? "随机选其中一个" : `按排序或随机选其中 ${n} 个`),
    ifPicked: "若选",
    first: "先",
    then: "随后",
    byLot: "目标随机",
    more: (n) => `另有 ${n} 项`,
    idles: "没有可用的行为，原地等待。",
    cannotAct: "它已没有机会使用主动行为。",
    summoned: "召唤物",
  },
);
