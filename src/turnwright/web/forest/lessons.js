import { defineStrings } from "../shell/i18n.js";

export const lessons = defineStrings(
  {
    explore: "Outlive the others. Explore rooms marked ✦ for gear, but it makes noise.",
    move: "Tap an outlined room or press an arrow key to move. Moving or hiding ends your turn.",
    equip: "A find does nothing in the bag. Green is what it gains you, and red what it costs.",
    listen: "Red ripples point to someone near. Slip away, or hide and let them come.",
    choose: "Both sides choose in secret. Run from an attack, and you may be hurt as you go.",
    light: "Light and noise give you away: anyone inside the dashed line can notice you.",
  },
  {
    explore: "活得比别人久。探索带 ✦ 的房间可以寻找装备，但会发出声响。",
    move: "点击带框的房间或按方向键移动。移动或潜伏都会结束你的行动。",
    equip: "东西放在背包里不起作用，要先装备。绿色是换上后的好处，红色是代价。",
    listen: "红色波纹指向附近的人。你可以悄悄离开，也可以藏起来等对方上门。",
    choose: "双方同时暗中选择。对方攻击而你回退，你可能会在逃跑时受伤。",
    light: "光亮和声响会暴露你：虚线以内的人都能察觉到你。",
  },
);
