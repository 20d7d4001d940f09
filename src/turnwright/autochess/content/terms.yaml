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
