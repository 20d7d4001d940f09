# What the abilities give, and what their scenarios strike with.
toy_flick:
  kind: active
  name: {en: Flick, zh: 弹指}
  icon: 👌
  tags: [attack]
  terms: {range: 7, damage: 2}
  steps:
    - damage: damage

toy_pinch:
  kind: active
  name: {en: Pinch, zh: 掐一把}
  icon: 🤏
  tags: [attack]
  target: {pick: lowest_hp}
  terms: {range: 7, damage: 2}
  steps:
    - damage: damage

toy_drizzle:
  kind: passive
  name: {en: Drizzle, zh: 毛毛雨}
  icon: 🌧️
  family: toy_magic
  when: round_end
  target: {pick: all}
  terms: {damage: 1}
  steps:
    - damage: damage

toy_wrap:
  kind: buff
  name: {en: Bubble Wrap, zh: 气泡膜}
  icon: 🫧
  type: boon
  family: toy_wrap
  when: before_damage
  vanishes: true
  terms: {uses: 1}
  steps:
    - adjust: {cancel: true}

toy_padding:
  kind: buff
  name: {en: Padding, zh: 软垫}
  icon: 🧽
  type: boon
  when: before_damage
  vanishes: true
  terms: {uses: 1, armor: 20}
  steps:
    - adjust: {subtract: armor}

toy_tangled:
  kind: buff
  name: {en: Tangled, zh: 缠住}
  icon: 🧶
  type: control
  target: self
  vanishes: true
  terms: {uses: 1}
  steps:
    - wait

toy_first_strike:
  kind: passive
  name: {en: Out of the Box, zh: 开箱一击}
  icon: 🥊
  tags: [attack]
  when: summoned
  terms: {damage: 1}
  steps:
    - damage: damage

toy_winding:
  kind: passive
  name: {en: Winding, zh: 上弦}
  icon: 🗝️
  when: used
  watch: {tag: attack}
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {to: self, scope: {family: toy_wound}, field: toy_charge, add: bonus, mode: accumulate, lasts: battle}

toy_creeping:
  kind: passive
  name: {en: Tiptoe, zh: 踮脚}
  icon: 🩰
  when: battle_start
  target: {pick: farthest}
  steps:
    - leap

toy_candy:
  kind: passive
  name: {en: Candy, zh: 糖果}
  icon: 🍬
  tags: [consumable]
  tier: 1
  target: self
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

toy_syrup:
  kind: passive
  name: {en: Syrup, zh: 糖浆}
  icon: 🍯
  tags: [consumable]
  target: self
  terms: {bonus: 1, growth: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

toy_cog_box:
  kind: passive
  name: {en: Loose Cog, zh: 掉齿轮}
  icon: 🔩
  when: died
  target: self
  steps:
    - summon: toy_cog
