import { defineStrings } from "../shell/i18n.js";

export const lessons = defineStrings(
  {
    explore: "Outlive the others. Explore rooms marked ✦ for gear, but it makes noise.",
    move: "Tap an outlined room or an arrow to move. Moving or hiding ends your turn.",
    equip: "Open the bag and equip your find. Green is what it gains you, and red what it costs.",
    listen: "Red ripples point to someone near. Slip away, or hide and let them come.",
    choose: "Both sides choose in secret. Run from an attack, and you may be hurt as you go.",
    story: "There is a second way to win: finish the story.",
    compass: "The compass points the way.",
    clues: "Someone has been here. Clues fade with time, and a better light reads more of them.",
    light: "Light finds more, but gives you away: anyone inside the dashed line can notice you.",
    trap: "You know of a trap, and the map marks it. Others may not be so lucky.",
    door: "A pale arrow is a one-way door. A lock needs its key, and a seal opens with the story.",
    doom: "The dark is closing in. Be out of the red rooms before the countdown ends.",
  },
  {
    explore: "活得比别人久。探索带 ✦ 的房间可以寻找装备，但会发出噪音。",
    move: "点击带框的房间或箭头移动。移动或潜伏都会结束你的行动。",
    equip: "打开背包，装备找到的东西。绿色是换上后的好处，红色是代价。",
    listen: "红色波纹指向附近的人。你可以悄悄离开，也可以藏起来等对方上门。",
    choose: "双方同时暗中选择。对方攻击而你回退，你可能会在逃跑时受伤。",
    story: "还有一种获胜的办法：完成剧情目标。",
    compass: "指南针会为你指路。",
    clues: "有人来过这里。线索会随时间变淡，照明越好，能看出的越多。",
    light: "照明让你找到更多东西，也会暴露你：虚线以内的人都能察觉到你。",
    trap: "你知道了一处陷阱，地图上已经标出。别人可未必知道。",
    door: "浅色箭头是单向门。锁要用钥匙打开，封印则随剧情解开。",
    doom: "黑暗正在合拢。倒计时结束前，务必离开红色的房间。",
  },
);

export const mapKey = defineStrings(
  [
    ["✦", "A search here may still find something."],
    ["👣 🩸 💀 🍂", "Tracks, blood, a body, signs of a search."],
    ["🔒 💠", "A locked door, a sealed door."],
    ["👤 🎁 🔔", "An item told of someone, of loot or of an alarm here."],
    ["Red ring", "A trap that you know of."],
    ["Blue ring", "A place that the story asks for."],
    ["Orange bar", "A passage that is barred for a time."],
    ["Red number", "The room closes in that many rounds."],
    ["Tap, drag", "Tap a farther room to read what is there. Drag the map to look around."],
  ],
  [
    ["✦", "在这里探索，也许还能找到东西。"],
    ["👣 🩸 💀 🍂", "脚印、血迹、尸体、翻找的痕迹。"],
    ["🔒 💠", "上锁的门、封印之门。"],
    ["👤 🎁 🔔", "道具探知这里有人、有物资或响过警报。"],
    ["红圈", "你已经知道的陷阱。"],
    ["蓝圈", "剧情要求前往的地点。"],
    ["橙色横杠", "暂时被封住的通道。"],
    ["红色数字", "房间将在这么多回合后被吞没。"],
    ["点按、拖动", "点按远处的房间，查看那里有什么；拖动地图可以四处看看。"],
  ],
);
