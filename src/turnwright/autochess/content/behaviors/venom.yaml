# Poison stacks. Some pile it up, and others cash it in.
venom:
  kind: active
  name: {en: Venom, zh: 下毒}
  icon: 🧪
  family: venom
  terms: {range: 1, duration: 2, uses: 1}
  steps:
    - buff: {behavior: poison, rounds: duration}

poison:
  kind: buff
  type: bane
  name: {en: Poison, zh: 中毒}
  icon: ☠️
  family: poison
  stacks: true
  lasts: duration
  when: round_end
  target: self
  terms: {damage: 1, duration: 2}
  steps:
    - damage: damage

toxic_spit:
  kind: active
  name: {en: Toxic Spit, zh: 含沙射影}
  icon: 💦
  tags: [attack]
  family: venom
  terms: {range: 3, damage: 1, duration: 2}
  steps:
    - damage: damage
    - buff: {behavior: poison, rounds: duration}

tail_sting:
  kind: active
  name: {en: Tail Sting, zh: 倒马毒桩}
  icon: 📍
  tags: [attack]
  family: venom
  target: {where: [{not: {holds: poison}}]}
  terms: {range: 1, damage: 2, potency: 2, duration: 2}
  steps:
    - damage: {amount: damage, pierces: true}
    - buff: {behavior: poison, rounds: duration, with: {damage: potency}}

miasma:
  kind: active
  name: {en: Miasma, zh: 瘴气}
  icon: 🌫️
  family: venom
  terms: {range: 3, radius: 1, duration: 3, cooldown: 3}
  steps:
    - buff: {behavior: poison, rounds: duration}
    - buff: {behavior: poison, rounds: duration, each: {side: enemies, within: radius}}

fester:
  kind: active
  name: {en: Fester, zh: 催毒}
  icon: 🦠
  tags: [attack]
  family: venom
  target: {where: [{holds: poison}]}
  terms: {range: 3, damage: 2, cooldown: 2}
  steps:
    - damage: damage
    - trigger: poison

venom_burst:
  kind: active
  name: {en: Venom Burst, zh: 毒发攻心}
  icon: 💔
  tags: [attack]
  family: venom
  target: {where: [{count: {held: poison}, at_least: count}]}
  terms: {range: 3, count: 2, damage: 2, bonus: 3, cooldown: 2}
  steps:
    - damage: {amount: damage, plus: bonus, per: {held: poison}}
    - cleanse: {family: poison}

five_poisons:
  kind: active
  name: {en: Five Poisons, zh: 五毒俱全}
  icon: ⚗️
  family: venom
  if: [{count: round, at_least: round}]
  target: {pick: all}
  terms: {round: 2, duration: 4, uses: 1}
  steps:
    - buff: {behavior: poison, rounds: duration}

poison_fangs:
  kind: passive
  name: {en: Poison Fangs, zh: 淬毒}
  icon: 💉
  family: venom
  when: used
  watch: {tag: attack}
  target: other
  terms: {duration: 2, cooldown: 1}
  steps:
    - buff: {behavior: poison, rounds: duration}

toxic_skin:
  kind: passive
  name: {en: Toxic Skin, zh: 碰不得}
  icon: 🍄
  family: venom
  when: damaged
  watch: {tag: attack}
  target: other
  terms: {range: 1, duration: 2}
  steps:
    - buff: {behavior: poison, rounds: duration}

contagion:
  kind: passive
  name: {en: Contagion, zh: 瘟疫}
  icon: 🤢
  family: venom
  when: died
  watch: {who: enemies, where: [{holds: poison}]}
  terms: {targets: 2, duration: 3}
  steps:
    - buff: {behavior: poison, rounds: duration}

slow_brew:
  kind: passive
  name: {en: Slow Brew, zh: 文火慢熬}
  icon: 🍲
  family: venom
  when: buffed
  watch: {who: enemies, family: poison}
  target: subject
  terms: {bonus: 1, duration: 1, cooldown: 1}
  steps:
    - modify: {scope: {family: poison}, field: damage, add: bonus, mode: maintain, lasts: duration}

smell_weakness:
  kind: passive
  name: {en: Smell Weakness, zh: 趁你病}
  icon: 👃
  family: venom
  when: before_use
  watch: {tag: attack}
  target: {side: other, where: [{holds: poison}]}
  terms: {bonus: 2}
  steps:
    - adjust: {field: damage, add: bonus}

gu_keeper:
  kind: passive
  name: {en: Gu Keeper, zh: 养蛊}
  icon: 🏺
  family: venom
  when: damaged
  watch: {who: enemies, family: poison}
  target: self
  terms: {growth: 1, uses: 10}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

corrode:
  kind: active
  name: {en: Corrode, zh: 蚀骨}
  icon: 🧫
  tags: [attack]
  family: venom
  target: {pick: highest_hp}
  terms: {range: 3, damage: 1, percent: 12, uses: 3}
  steps:
    - damage: {amount: damage, per: hp, percent: percent, pierces: true}
