# What traits lend. Most teams have some, so none of them settles at every action.
flank_to_flank:
  kind: passive
  name: {en: Flank to Flank, zh: 并肩作战}
  icon: 👬
  when: battle_start
  if: [{count: {pieces: {side: allies, area: beside}}, at_least: count}]
  target: self
  terms: {count: 1, bonus: 1}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: battle}

flutter_aside:
  kind: passive
  name: {en: Flutter Aside, zh: 振翅闪避}
  icon: 🕊️
  when: targeted
  watch: {tag: attack}
  target: self
  terms: {chance: 12}
  steps:
    - adjust: {cancel: true, chance: chance}

bubble_ward:
  kind: passive
  name: {en: Bubble Ward, zh: 避水罩}
  icon: 🔵
  when: before_damage
  vanishes: true
  terms: {uses: 1}
  steps:
    - adjust: {cancel: true}

parting_sting:
  kind: passive
  name: {en: Parting Sting, zh: 死而不僵}
  icon: 📌
  when: died
  target: {side: other, where: [{not: subject}]}
  terms: {percent: 15}
  steps:
    - damage: {per: max_hp, percent: percent, of: self}

essence_feast:
  kind: passive
  name: {en: Essence Feast, zh: 吸取精气}
  icon: 😈
  when: killed
  target: self
  terms: {percent: 25}
  steps:
    - heal: {per: max_hp, percent: percent, of: other}

cloud_canopy:
  kind: passive
  name: {en: Cloud Canopy, zh: 祥云护体}
  icon: ☁️
  when: battle_start
  target: {side: other_allies, area: row, pick: all}
  terms: {percent: 15}
  steps:
    - shield: {per: max_hp, percent: percent, of: self}

first_look_free:
  kind: passive
  name: {en: First Look Free, zh: 开门红}
  icon: 🆓
  when: day_start
  terms: {price: 0}
  steps:
    - price: {of: reroll, set: price}

lucky_streak_roll:
  kind: passive
  name: {en: Lucky Streak, zh: 好事成双}
  icon: 🎲
  when: reroll
  terms: {price: 0, chance: 25}
  steps:
    - price: {of: reroll, set: price, chance: chance}

fattening_up:
  kind: passive
  name: {en: Fattening Up, zh: 贴秋膘}
  icon: 🌾
  when: day_end
  target: self
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}
