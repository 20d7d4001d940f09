# yaml-language-server: $schema=../schemas/autochess.behaviors.json

# A recipe. Every number is a term, and the steps name the terms that they use.
# 一个配方。每个数字都是词条，步骤里写词条名。
nibble:
  kind: active
  name: {en: Nibble, zh: 啃咬}
  icon: 🦷
  tags: [attack]
  terms: {range: 1, damage: 4}
  steps:
    - damage: damage

# Without a recipe like this, a piece never walks.
# 没有这样的配方，棋子就不会走动。
scurry:
  kind: active
  name: {en: Scurry, zh: 快跑}
  icon: 🐾
  target: self
  steps:
    - move: toward

flick_pea:
  kind: active
  name: {en: Flick a Pea, zh: 弹豌豆}
  icon: 🟢
  tags: [attack]
  terms: {range: 3, damage: 3}
  steps:
    - damage: damage

barge:
  kind: active
  name: {en: Barge, zh: 冲撞}
  icon: 💥
  tags: [attack]
  terms: {range: 1, damage: 5, cells: 1, cooldown: 2}
  steps:
    - damage: damage
    - push: cells

flour_bomb:
  kind: active
  name: {en: Flour Bomb, zh: 面粉弹}
  icon: ☁️
  tags: [attack]
  target: {pick: all}
  terms: {range: 3, damage: 2, uses: 2}
  steps:
    - damage: damage

share_crumb:
  kind: active
  name: {en: Share a Crumb, zh: 分面包屑}
  icon: 🍞
  target: {side: allies, pick: lowest_hp, where: [{count: hp_percent, at_most: threshold}]}
  terms: {range: 3, threshold: 60, heal: 7, uses: 2}
  steps:
    - heal: heal

# A passive acts by itself, at the moment that `when` names.
# 被动配方会在 `when` 指定的时机自动生效。
pot_lid:
  kind: passive
  name: {en: Pot Lid, zh: 锅盖}
  icon: 🛡️
  when: battle_start
  target: self
  terms: {shield: 5}
  steps:
    - shield: shield

sugar_rush:
  kind: passive
  name: {en: Sugar Rush, zh: 吃糖上头}
  icon: 🍬
  when: battle_start
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: battle}
