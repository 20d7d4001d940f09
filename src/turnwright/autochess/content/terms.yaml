# Every number in a recipe is one of these. The engine itself reads range, targets, uses and cooldown.
damage: {name: {en: damage, zh: 伤害}}
heal: {name: {en: healing, zh: 治疗}}
shield: {name: {en: shield, zh: 护盾}}
range: {name: {en: range, zh: 射程}}
targets: {name: {en: targets, zh: 目标数}}
uses: {name: {en: uses, zh: 次数}}
cooldown: {name: {en: cooldown, zh: 冷却}}
duration: {name: {en: duration, zh: 持续轮数}}
bonus: {name: {en: bonus, zh: 加成}}
factor: {name: {en: factor, zh: 倍率}}
count: {name: {en: count, zh: 数量}}
penalty: {name: {en: penalty, zh: 减值}}
armor: {name: {en: armor, zh: 减伤}}
growth: {name: {en: growth, zh: 成长}}
potency: {name: {en: potency, zh: 毒性}}
splash: {name: {en: splash, zh: 溅射}}
recoil: {name: {en: recoil, zh: 反噬}}
health: {name: {en: summon's hp, zh: 召唤物生命}}
radius: {name: {en: radius, zh: 半径}}
distance: {name: {en: distance, zh: 距离}}
cells: {name: {en: cells, zh: 格数}}
actions: {name: {en: actions, zh: 行动次数}}
threshold: {name: {en: threshold, zh: 门槛}}
interval: {name: {en: interval, zh: 间隔}}
round: {name: {en: starting round, zh: 起始轮}}
chance: {name: {en: chance, zh: 几率}}
percent: {name: {en: percent, zh: 百分比}}
gold: {name: {en: gold, zh: 金币}}
lives: {name: {en: lives, zh: 机会}}
price: {name: {en: price, zh: 价格}}
repeats: {name: {en: repeats, zh: 重复次数}}
