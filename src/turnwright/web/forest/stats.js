// Written by tools/forest_stats.py from forest/rules/stats.py. Do not edit.

export const STATS = [
  {"id": "hit", "label": {"en": "Hit", "zh": "命中"}, "tip": {"en": "A weapon's chance, before the target's agility and protection.", "zh": "武器的命中率，尚未扣除对方的敏捷和防护。"}, "harms": false, "inPanel": false, "ofWeapon": true},
  {"id": "initiative", "label": {"en": "Initiative", "zh": "先攻"}, "tip": {"en": "The higher side strikes first.", "zh": "较高的一方先出手。"}, "harms": false, "inPanel": true, "ofWeapon": false},
  {"id": "agility", "label": {"en": "Agility", "zh": "敏捷"}, "tip": {"en": "Makes you harder to hit.", "zh": "让你更难被击中。"}, "harms": false, "inPanel": true, "ofWeapon": false},
  {"id": "protection", "label": {"en": "Protection", "zh": "防护"}, "tip": {"en": "Armor makes you harder to hit, too.", "zh": "护具同样让你更难被击中。"}, "harms": false, "inPanel": true, "ofWeapon": false},
  {"id": "exploration", "label": {"en": "Exploration", "zh": "探索"}, "tip": {"en": "The strength of your light. The more, the better your finds.", "zh": "照明强度：越高，找到的东西越好。"}, "harms": false, "inPanel": true, "ofWeapon": false},
  {"id": "reach", "label": {"en": "Light reach", "zh": "照射距离"}, "tip": {"en": "How many rooms your light shows in each straight line.", "zh": "光能沿直线照亮几个房间。"}, "harms": false, "inPanel": false, "ofWeapon": false},
  {"id": "reading", "label": {"en": "Keen eye", "zh": "眼力"}, "tip": {"en": "Reads older clues, and spots more traps.", "zh": "能看出更旧的线索，也更容易识破陷阱。"}, "harms": false, "inPanel": false, "ofWeapon": false},
  {"id": "exposure", "label": {"en": "Exposure", "zh": "暴露"}, "tip": {"en": "Your light plus your noise. The more, the farther off others notice you.", "zh": "光亮加上噪音。数值越高，别人在越远处就能察觉你。"}, "harms": true, "inPanel": true, "ofWeapon": false},
  {"id": "noise", "label": {"en": "Noise", "zh": "噪音"}, "tip": {"en": "How loud a strike is.", "zh": "出手时的噪音大小。"}, "harms": true, "inPanel": false, "ofWeapon": true},
];
