# Health at thresholds of different members.
toy_plush:
  kind: passive
  name: {en: Stuffing, zh: 填充棉}
  icon: 🧸
  when: battle_start
  target: self
  terms: {growth: 5}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# Opens by jumping to the back line, and may hit harder.
toy_shadow_puppet:
  kind: passive
  name: {en: From the Wings, zh: 幕后一刀}
  icon: 🎭
  when: before_hit
  watch: {tag: attack}
  terms: {chance: 25, percent: 175}
  steps:
    - adjust: {percent: percent, chance: chance}

# Percent more damage for each cell of distance.
toy_slingshot:
  kind: passive
  name: {en: Long Draw, zh: 拉满}
  icon: 🏹
  when: before_hit
  watch: {tag: attack}
  terms: {percent: 100, bonus: 10}
  steps:
    - adjust: {percent: {amount: percent, plus: bonus, per: distance, of: other}}

# The team takes a share less magic damage.
toy_rubber:
  kind: passive
  name: {en: Insulation, zh: 绝缘}
  icon: 🦆
  when: before_damage
  watch: {family: toy_magic}
  terms: {percent: 60}
  steps:
    - adjust: {percent: percent}

# A chance to dodge attacks.
toy_spinning_top:
  kind: passive
  name: {en: Wobble, zh: 一晃}
  icon: 💫
  when: before_damage
  watch: {tag: attack}
  terms: {chance: 25}
  steps:
    - adjust: {cancel: true, chance: chance}

# Random gold after each fight.
toy_coin_bank:
  kind: passive
  name: {en: Rattle, zh: 晃一晃}
  icon: 🐷
  when: battle_end
  terms: {gold: 1, bonus: 3}
  steps:
    - one_of:
        - gold: gold
        - gold: bonus
