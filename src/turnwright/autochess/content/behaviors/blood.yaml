# Lost hp and fallen allies are what this family spends.
reckless_blow:
  kind: active
  name: {en: Reckless Blow, zh: 七伤拳}
  icon: 👊
  tags: [attack]
  family: blood
  if: [{count: hp_percent, at_least: threshold}]
  terms: {range: 1, threshold: 40, damage: 5, recoil: 2}
  steps:
    - damage: damage
    - damage: {amount: recoil, to: self}

grudge:
  kind: active
  name: {en: Grudge, zh: 记仇}
  icon: 📓
  tags: [attack]
  family: blood
  if: [hurt]
  terms: {range: 1, damage: 2, interval: 4, cooldown: 2}
  steps:
    - damage: {amount: damage, per: hp_lost, every: interval, of: self}

drain:
  kind: active
  name: {en: Drain, zh: 吸血}
  icon: 🩸
  tags: [attack]
  family: blood
  if: [hurt]
  terms: {range: 1, damage: 3, uses: 3, cooldown: 2}
  steps:
    - damage: damage
    - heal: {per: dealt, to: self}

blaze_of_glory:
  kind: active
  name: {en: Blaze of Glory, zh: 玉石俱焚}
  icon: 💣
  family: blood
  if: [{count: hp_percent, at_most: threshold}, {count: {pieces: allies}, at_least: count}]
  target: {pick: all}
  terms: {range: 2, threshold: 35, count: 1, damage: 5, recoil: 10, uses: 1}
  steps:
    - damage: damage
    - damage: {amount: recoil, to: self}

blood_pact:
  kind: active
  name: {en: Blood Pact, zh: 歃血为盟}
  icon: 🍷
  family: blood
  if: [{count: hp_percent, at_least: threshold}, {count: enemy_distance, at_most: distance}]
  target: self
  terms: {threshold: 50, distance: 2, recoil: 3, bonus: 1, duration: 4, uses: 1}
  steps:
    - damage: recoil
    - modify: {scope: piece, field: combo, add: bonus, mode: maintain, lasts: duration}

devour:
  kind: active
  name: {en: Devour, zh: 打牙祭}
  icon: 🍖
  family: blood
  if: [hurt]
  target: {side: other_allies, where: [summoned]}
  terms: {range: 2, recoil: 10, heal: 6, bonus: 2, uses: 2}
  steps:
    - damage: recoil
    - heal: {amount: heal, to: self}
    - modify: {to: self, scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

vengeance:
  kind: active
  name: {en: Vengeance, zh: 血债血偿}
  icon: ⚔️
  tags: [attack]
  family: blood
  if: [{count: fallen_allies, at_least: count}]
  terms: {range: 3, count: 1, damage: 3, bonus: 2, cooldown: 3}
  steps:
    - damage: {amount: damage, plus: bonus, per: fallen_allies}

berserk:
  kind: passive
  name: {en: Berserk, zh: 困兽之斗}
  icon: 😤
  family: blood
  if: [{count: hp_percent, at_most: threshold}]
  target: self
  terms: {threshold: 50, bonus: 2}
  steps:
    - modify: {scope: all_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

martyr:
  kind: passive
  name: {en: Martyr, zh: 化作春泥}
  icon: 🥀
  family: blood
  when: died
  target: {side: other_allies, pick: all, where: [hurt]}
  terms: {range: 3, heal: 4}
  steps:
    - heal: heal

last_wish:
  kind: passive
  name: {en: Last Wish, zh: 遗志}
  icon: 🌠
  family: blood
  when: died
  target: {side: other_allies, pick: highest_hp}
  terms: {bonus: 2}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

scavenge:
  kind: passive
  name: {en: Scavenge, zh: 捡漏}
  icon: 🥢
  family: blood
  when: died
  watch: {who: others, within: radius}
  if: [hurt]
  target: self
  terms: {radius: 3, heal: 3, uses: 3}
  steps:
    - heal: heal

bitter_gall:
  kind: passive
  name: {en: Bitter Gall, zh: 卧薪尝胆}
  icon: 😖
  family: blood
  when: damaged
  watch: {who: allies, family: blood}
  target: self
  terms: {bonus: 1, uses: 3}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

blood_price:
  kind: passive
  name: {en: Blood Price, zh: 苦肉计}
  icon: 🩹
  family: blood
  when: used
  watch: {tag: attack}
  if: [{count: hp_percent, at_least: threshold}]
  target: other
  terms: {threshold: 30, damage: 2, recoil: 1, cooldown: 1}
  steps:
    - damage: damage
    - damage: {amount: recoil, to: self}

all_in:
  kind: active
  name: {en: All In, zh: 孤注一掷}
  icon: 🎰
  tags: [attack]
  family: blood
  terms: {range: 1, damage: 5, duration: 2, uses: 3}
  steps:
    - damage: damage
    - buff: {behavior: marked, rounds: duration, to: self}

transfuse:
  kind: active
  name: {en: Transfuse, zh: 舍身渡血}
  icon: 💞
  family: blood
  target: {side: other_allies, pick: lowest_hp, where: [hurt]}
  terms: {range: 3, heal: 5, recoil: 2, uses: 3}
  steps:
    - heal: heal
    - damage: {amount: recoil, to: self}
