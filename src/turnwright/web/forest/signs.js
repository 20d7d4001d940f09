// Words and icons for what the forest holds: clues, doors, traps, the countdown and the story.

import { defineStrings, say } from "../shell/i18n.js";

/** @import { Door, Legend } from "./types.js" */
/** @import { WithName, WithNumber } from "./strings.js" */

/** @type {Record<string, string>} */
export const CLUE_ICONS = { tracks: "👣", blood: "🩸", corpse: "💀", searched: "🍂" };
/** @type {Record<string, string>} In clockwise order. */
export const ARROWS = {
  north: "↑", northeast: "↗", east: "→", southeast: "↘", south: "↓", southwest: "↙", west: "←", northwest: "↖",
};

export const signs = defineStrings(
  {
    clues: /** @type {Record<string, string>} */ ({
      tracks: "Tracks", blood: "Blood", corpse: "A body", searched: "Searched",
    }),
    clue: (/** @type {string} */ what, /** @type {number} */ age) =>
      age ? `${what}, ${age} ${age === 1 ? "round" : "rounds"} old` : `${what}, fresh`,
    oneWay: "A one-way door",
    sealed: "A sealed door",
    locked: "A locked door",
    needs: /** @type {WithName} */ ((key) => `Locked: needs ${key}`),
    unlock: /** @type {WithName} */ ((way) => `Unlock ${way}`),
    disarm: "Disarm",
    setTrap: "Set",
    trapWounds: /** @type {WithNumber} */ ((n) => `Trap: wounds ${n}`),
    trapHolds: /** @type {WithNumber} */ ((n) => `Trap: holds ${n}`),
    trapNoise: /** @type {WithNumber} */ ((n) => `Trap: noise ${n}`),
    pointsTheWay: "Points the way",
    loads: /** @param {string} weapon */ (weapon) => `Loads the ${weapon.toLowerCase()}`,
    forStory: "Needed for the story",
    countdown: "Countdown",
    opensDoor: "Opens a door that you have seen",
    // `held` also counts the turn whose start sets one free.
    held: /** @type {WithNumber} */ ((n) => `Caught in a trap ${n > 1 ? `for ${n - 1} more ${n === 2 ? "turn" : "turns"}` : "until your next turn"}`),
    glow: (/** @type {string[]} */ ways) => `A light shows: ${ways.join(", ")}`,
    sighted: /** @type {WithName} */ ((name) => `Light falls on ${name}`),
    leave: /** @type {WithNumber} */ ((n) => (n > 1 ? `This room closes in ${n} rounds!` : "This room is closing. Leave now!")),
    inRounds: /** @type {WithNumber} */ ((n) => `in ${n}`),
    now: "now",
    myVigil: /** @type {WithNumber} */ ((n) => `Stay here: ${n} to go`),
    theirVigil: /** @type {WithNumber} */ ((n) => `Someone keeps a vigil: ${n} to go`),
    center: "the center",
    goalPlace: "the goal",
    placesVisited: "Places visited",
    roundsLived: "Rounds survived",
    here: "here",
  },
  {
    clues: { tracks: "脚印", blood: "血迹", corpse: "尸体", searched: "翻找的痕迹" },
    clue: (what, age) => (age ? `${what}（${age} 回合前）` : `${what}（刚留下）`),
    oneWay: "单向门",
    sealed: "封印之门",
    locked: "上锁的门",
    needs: (key) => `门锁着，需要${key}`,
    unlock: (way) => `打开${way}的门`,
    disarm: "拆除陷阱",
    setTrap: "布置",
    trapWounds: (n) => `陷阱：伤口 ${n}`,
    trapHolds: (n) => `陷阱：困住 ${n} 回合`,
    trapNoise: (n) => `陷阱：噪音 ${n}`,
    pointsTheWay: "指引方向",
    loads: (weapon) => `${weapon}的弹药`,
    forStory: "剧情所需",
    countdown: "倒计时",
    opensDoor: "能打开你见过的一扇门",
    held: (n) => (n > 1 ? `被陷阱困住：还有 ${n - 1} 回合` : "被陷阱困住：下回合脱身"),
    glow: (ways) => `${ways.join("、")}透出光亮`,
    sighted: (name) => `光照到了${name}`,
    leave: (n) => (n > 1 ? `这个房间将在 ${n} 回合后被吞没！` : "这个房间即将被吞没，快走！"),
    inRounds: (n) => `${n} 回合后`,
    now: "进行中",
    myVigil: (n) => `守在这里：还剩 ${n} 回合`,
    theirVigil: (n) => `有人正在坚守：还剩 ${n} 回合`,
    center: "中心",
    goalPlace: "目标地点",
    placesVisited: "已到访的地点",
    roundsLived: "已存活的回合数",
    here: "就在这里",
  },
);

/**
 * @param {Legend["items"]} items
 * @param {Door} door
 */
export function doorName(items, { locked, sealed, key }) {
  if (!locked) return signs().oneWay;
  if (key) return signs().needs(say(items[key].name));
  return sealed ? signs().sealed : signs().locked;
}
